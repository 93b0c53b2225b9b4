package org.foresolve.decide;

import java.util.List;
import java.util.function.BiFunction;
import org.foresolve.data.Schema;
import org.foresolve.predict.Encoder;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.Ranker;
import org.foresolve.predict.Residuals;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Uncertainty;
import org.foresolve.score.Extent;
import org.foresolve.support.Fields;
import org.foresolve.support.Names;
import org.foresolve.task.Task;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/**
 * All that is needed to decide. Immutable.
 *
 * @param schema what instances mean
 * @param encoder how their features reach the networks
 * @param estimator what supplies every number that is shown
 * @param ranker what chooses for a preference, if that is not left to the estimates
 * @param residuals how wrong the estimates have been
 * @param extent how large the history's fronts were
 * @param uncertainty how far the adversary can move the labels, if there is one
 * @param rule how predictions become options, unless a request says otherwise
 */
public record Policy(
        Schema schema,
        Encoder encoder,
        Estimator estimator,
        @Nullable Ranker ranker,
        Residuals residuals,
        Extent extent,
        @Nullable Uncertainty uncertainty,
        Rule rule) {

    public Task task() {
        return schema.task();
    }

    public Weighing weighing() {
        return extent.weighing(task().tradeoffs().scale());
    }

    public Policy with(@Nullable Ranker changedRanker, Rule changedRule) {
        return new Policy(schema, encoder, estimator, changedRanker, residuals, extent, uncertainty, changedRule);
    }

    public Policy with(Estimator changedEstimator, Residuals itsResiduals) {
        return new Policy(schema, encoder, changedEstimator, ranker, itsResiduals, extent, uncertainty, rule);
    }

    public Policy with(Uncertainty changed) {
        return new Policy(schema, encoder, estimator, ranker, residuals, extent, changed, rule);
    }

    public Fields toFields() {
        Fields fields = new Fields()
                .put("schema", schema.toFields())
                .put("encoder", encoder.toFields())
                .put("estimator", estimator.toFields())
                .put("residuals", residuals.toFields())
                .put("extent", extent.toFields())
                .put("rule", rule.toString());
        if (ranker != null) {
            fields.put("ranker", ranker.toFields());
        }
        return uncertainty == null ? fields : fields.put("uncertainty", uncertainty.toFields());
    }

    /** Restores a policy, given what makes a problem from its type and fields. */
    public static Policy from(Fields fields, BiFunction<String, Fields, Problem> problems) {
        Schema schema = Schema.from(fields.child("schema"), problems);
        Encoder encoder = Encoder.from(fields.child("encoder"), schema);
        return new Policy(
                schema,
                encoder,
                Estimator.from(fields.child("estimator"), schema, encoder),
                fields.has("ranker") ? Ranker.from(fields.child("ranker"), schema, encoder) : null,
                Residuals.from(fields.child("residuals")),
                Extent.from(fields.child("extent")),
                fields.has("uncertainty") ? Uncertainty.from(fields.child("uncertainty")) : null,
                Names.choose("rule", fields.text("rule"), List.of(Rule.values())));
    }
}
