package org.foresolve.train;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.foresolve.data.Instance;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Rule;
import org.foresolve.model.Provenance;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.Ranker;
import org.foresolve.predict.Residuals;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Uncertainty;
import org.foresolve.score.Extent;
import org.foresolve.solve.Fronts;
import org.foresolve.support.InputException;
import org.foresolve.support.Lazy;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/** Trains by one named method. The estimator and the networks that choose are trained side by side where they can be. */
final class Recipe {
    private final Session session;
    private final Examples all;
    private final Split split;
    private final Design design;
    private final Lazy<Fitted<Estimator>> estimator;

    Recipe(Session session, Examples all) {
        this.session = session;
        this.all = all;
        Settings settings = session.settings();
        Predictor predictor = settings.method.is(Method.AVERAGE)
                ? Predictor.AVERAGE
                : Objects.requireNonNullElse(settings.predictor, Predictor.MLP);
        if (settings.method.loss() != null && !predictor.isNetwork()) {
            throw new InputException("The method " + settings.method + " trains networks, so its predictor must be"
                    + " linear or mlp. With " + predictor + ", use mse, hedged, robust-counterpart or auto.");
        }
        design = Design.of(predictor, settings);
        split = Split.of(all, predictor.isNetwork() ? settings.validation : 0);
        estimator = new Lazy<>(() -> Estimators.fit(session, "cost estimates", design, split, settings));
    }

    private record Choosing(
            @Nullable Fitted<Ranker> ranker,
            Extent extent,
            @Nullable Uncertainty uncertainty,
            Rule rule) {}

    Trained train(Method method, Supplier<Extent> extent) {
        Lazy<Residuals> residuals =
                new Lazy<>(() -> PastErrors.of(session.schema(), estimator.get().value(), split));
        Lazy<Choosing> choosing = new Lazy<>(() -> trainChoosing(method, extent.get()));
        List<Lazy<?>> parts = List.of(choosing, residuals);
        session.workers().forEach(parts.size(), part -> parts.get(part).get());

        Fitted<Ranker> ranker = choosing.get().ranker();
        Policy policy = new Policy(
                session.schema(),
                session.encoder(),
                estimator.get().value(),
                ranker == null ? null : ranker.value(),
                residuals.get(),
                choosing.get().extent(),
                choosing.get().uncertainty(),
                choosing.get().rule());
        Provenance.Curve ofEstimates = estimator.get().curve();
        return new Trained(
                Calibration.forOwnDecisions(session, all, design, estimator.get(), policy),
                design.toString(),
                ranker == null ? List.of(ofEstimates) : List.of(ofEstimates, ranker.curve()),
                List.of());
    }

    private Choosing trainChoosing(Method asked, Extent extent) {
        Weighing weighing = extent.weighing(session.task().tradeoffs().scale());
        Uncertainty uncertainty = Calibration.of(session, all, design, estimator, weighing, asked.isRobust())
                .orElse(null);
        Method method = asked.isRobust() && isIdle(session, all, uncertainty) ? asked.nominal() : asked;
        Fitted<Ranker> ranker = method.loss() == null
                ? null
                : new Rankers(
                                session,
                                method,
                                design,
                                weighing,
                                uncertainty,
                                frontsNeeded(session.task().problem()))
                        .fit(method.name(), split.filled(() -> estimator.get().value()), session.settings());
        return new Choosing(ranker, extent, uncertainty, method.rule());
    }

    /** A slow solver's fronts over continuous or general integer variables would take far longer than the training. */
    static Fronts.Need frontsNeeded(Problem problem) {
        return problem.isSlow() && !problem.isBinary() ? Fronts.Need.AFFORDABLE : Fronts.Need.WHOLE;
    }

    /** Returns whether the adversary cannot change which decision is best, and tells the user if so. */
    static boolean isIdle(Session session, Examples examples, @Nullable Uncertainty uncertainty) {
        Problem checked = null;
        for (Instance instance : examples.instances()) {
            if (uncertainty == null
                    || (!instance.problem().equals(checked) && !uncertainty.changesNothing(instance.problem()))) {
                return false;
            }
            checked = instance.problem();
        }
        session.note("The adversary adds the same to every decision here, so the robust optimum is the nominal one."
                + " Training uses the plain labels. A radius above 0 with a scale per variable would matter.");
        return true;
    }
}
