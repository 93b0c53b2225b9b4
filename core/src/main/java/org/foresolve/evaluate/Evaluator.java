package org.foresolve.evaluate;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.decide.Rule;
import org.foresolve.model.Model;
import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.robust.Uncertainty;
import org.foresolve.solve.Fronts;
import org.foresolve.support.InputException;
import org.foresolve.support.Resources;
import org.foresolve.support.Workers;

/** Scores models on one labelled table, whose true fronts it finds once. */
public final class Evaluator {
    private final Dataset labelled;
    private final List<Instance> complete;
    private final Request request;
    private final Workers workers;
    private final Policy standard;
    private final Scorer scorer;
    private final Scores average;

    /** Prepares to score a model, and any others that were trained on the same history. */
    public Evaluator(Model model, Dataset labelled, Request request, Fronts fronts, Workers workers) {
        this.labelled = labelled;
        this.request = request;
        this.workers = workers;
        complete = labelled.complete().instances();
        if (complete.isEmpty()) {
            throw new InputException(
                    "Scoring needs instances whose costs are all known, and none of the " + labelled.size() + " is.");
        }
        standard = model.policy();
        // A request that does not suit the model is refused before the slow work.
        model.newDecider(request).close();
        scorer = new Scorer(standard, complete, request, fronts, Fronts.Need.WHOLE, workers);
        Policy baseline = standard.with(model.average(), standard.residuals()).with(null, Rule.WEIGHTED);
        average = scorer.scoreByOwnRule(baseline).without(Metric.INTERVAL_COVERAGE);
    }

    /** Scores a model's five options on all cores. */
    public static Evaluation evaluate(Model model, Dataset labelled) {
        return evaluate(model, labelled, Request.DEFAULT);
    }

    public static Evaluation evaluate(Model model, Dataset labelled, Request request) {
        return evaluate(model, labelled, request, Resources.defaults());
    }

    public static Evaluation evaluate(Model model, Dataset labelled, Request request, Resources resources) {
        Fronts fronts = new Fronts(request.limits(), resources);
        return new Evaluator(model, labelled, request, fronts, resources.workers()).evaluate(model);
    }

    public Scorer scorer() {
        return scorer;
    }

    public Evaluation evaluate(Model model) {
        Policy policy = model.policy();
        Scores scores = scorer.score(policy);
        Stress stress = new Stress(policy, request, complete, workers);
        List<String> caveats = new ArrayList<>(scorer.caveats());
        try (Decider decider = model.newDecider(request)) {
            decider.caveat().ifPresent(caveats::add);
            if (decider.rule() != Rule.ROBUST && !(policy.task().problem() instanceof NonlinearProblem)) {
                scores = scores.with(Metric.UNAMBIGUOUS_REGRET, stress.unambiguousRegret(scorer.optima()));
            }
        }
        int leftOut = labelled.size() - complete.size();
        if (leftOut > 0) {
            caveats.add("Left out " + leftOut + " of " + labelled.size()
                    + " instances, as some of their costs are missing.");
        }
        Uncertainty uncertainty = standard.uncertainty();
        List<RadiusFigures> sweep = uncertainty == null ? List.of() : stress.sweep(uncertainty, 1);
        Diagnosis diagnosis = new Diagnosis(model, scorer, scores);
        return new Evaluation(policy.task(), request, complete, leftOut, scores, average, sweep, caveats, diagnosis);
    }
}
