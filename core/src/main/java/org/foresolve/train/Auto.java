package org.foresolve.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.decide.Rule;
import org.foresolve.evaluate.Scorer;
import org.foresolve.evaluate.Scores;
import org.foresolve.model.Provenance;
import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.Ranker;
import org.foresolve.predict.Residuals;
import org.foresolve.robust.Uncertainty;
import org.foresolve.score.Extent;
import org.foresolve.solve.Fronts;
import org.foresolve.support.InputException;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/**
 * Tries a short list of predictors and methods on the validation examples, simplest first, and keeps a later one only
 * where it is clearly better. What it keeps is then fitted again to all examples, so that the newest count.
 */
final class Auto {
    private static final int FEWEST_HELD_OUT = 8;
    private static final int MOST_JUDGED = 256;
    private static final int MOST_JUDGED_IF_SLOW = 32;
    private static final int SCENARIOS_IN_TRIALS = Integer.getInteger("ts", 32);

    /** Candidates are compared on the latest rows of a long table. */
    private static final int MOST_ROWS_IN_TRIALS = 100_000;

    private static final int FEWEST_IN_TRIALS = 400;

    private final Session session;
    private final Examples all;
    private final Split split;
    private final Extent extent;
    private final List<Design> designs;
    private final List<Fitted<Estimator>> estimators;

    /** The estimator with the least error. It fills in what was not observed, and calibrates the adversary. */
    private final int closest;

    private final List<Candidate> tried = new ArrayList<>();

    private record Candidate(String name, int estimator, Policy policy, Scores scores) {}

    Auto(Session session, Examples all, Extent extent) {
        this.session = session;
        this.all = all;
        this.extent = extent;
        Settings settings = session.settings();
        if (settings.validation == 0 || all.size() < 2) {
            throw new InputException("The method auto chooses by validation, so it needs --validation above 0 and at"
                    + " least 2 instances. Otherwise name a method, such as --method average.");
        }
        Examples recent = all.latest(Math.max(
                FEWEST_IN_TRIALS, MOST_ROWS_IN_TRIALS / session.schema().rows()));
        double leastShare = Math.max(1, Math.min(FEWEST_HELD_OUT, recent.size() / 3)) / (double) recent.size();
        split = Split.of(recent, Math.max(settings.validation, leastShare));
        designs = Shortlist.of(session, split.training());
        // The slowest go first, so that the threads end together.
        List<Fitted<Estimator>> fitted = new ArrayList<>(session.workers().map(designs.size(), step -> {
            Design design = designs.get(designs.size() - 1 - step);
            return Estimators.fit(session, design.toString(), design, split, settings);
        }));
        Collections.reverse(fitted);
        estimators = fitted;
        closest = findClosest();
    }

    Trained train() {
        Weighing weighing = extent.weighing(session.task().tradeoffs().scale());
        Uncertainty uncertainty = Calibration.of(
                        session, all, designs.get(closest), () -> estimators.get(closest), weighing, true)
                .orElse(null);
        boolean robust = uncertainty != null && !Recipe.isIdle(session, all, uncertainty);
        boolean linear = !(session.task().problem() instanceof NonlinearProblem);
        Split filled = split.filled(estimators.get(closest)::value);
        Scorer scorer = scorer(policy(closest, uncertainty, Rule.WEIGHTED), filled.validation());
        Jury jury = new Jury(session.task(), robust);

        Rule rule = robust ? Rule.ROBUST : linear ? Rule.HEDGED : Rule.WEIGHTED;
        Candidate best = judge(scorer, designs.get(0).toString(), 0, policy(0, uncertainty, rule));
        for (int next = 1; next < designs.size(); next++) {
            Candidate challenger = judge(scorer, designs.get(next).toString(), next, policy(next, uncertainty, rule));
            best = jury.prefersEstimates(challenger.scores(), best.scores()) ? challenger : best;
        }

        Design design = designs.get(designs.get(best.estimator()).predictor().isNetwork() ? best.estimator() : closest);
        if (!design.predictor().isNetwork()) {
            design = designs.stream()
                    .filter(other -> other.predictor().isNetwork())
                    .findFirst()
                    .orElse(null);
        }
        if (design == null) {
            return finish(best, jury, List.of(), null);
        }
        Method method = (robust ? Method.ROBUST_DFL : linear ? Method.PARETO_SPO : Method.DFL).on(session.task());
        Rankers rankers = new Rankers(
                session,
                method,
                Design.of(design.predictor(), session.settings()),
                weighing,
                uncertainty,
                Fronts.Need.AFFORDABLE);
        Fitted<Ranker> ranker = rankers.fit(method.name(), filled, session.settings());
        Candidate estimating = best;
        for (Rule other : rule == Rule.HEDGED ? List.of(Rule.HEDGED, Rule.WEIGHTED) : List.of(Rule.WEIGHTED)) {
            Candidate challenger = judge(
                    scorer,
                    method.name(),
                    estimating.estimator(),
                    estimating.policy().with(ranker.value(), other));
            best = jury.prefers(challenger.scores(), best.scores()) ? challenger : best;
        }
        Ranker refitted = best.policy().ranker() == null
                ? null
                : rankers.fit(
                                method.name() + " on all instances",
                                Split.of(all, 0).filled(estimators.get(closest)::value),
                                session.settings().withEpochs(refitEpochs(ranker)))
                        .value();
        return finish(best, jury, List.of(ranker.curve()), refitted);
    }

    private Trained finish(Candidate best, Jury jury, List<Provenance.Curve> ofRankers, @Nullable Ranker ranker) {
        Design design = designs.get(best.estimator());
        Fitted<Estimator> before = estimators.get(best.estimator());
        Estimator estimator = Estimators.refit(session, design + " on all instances", design, all, refitEpochs(before));
        double inflation = PastErrors.inflation(session.schema(), before.value(), split);
        Policy policy = best.policy()
                .with(estimator, PastErrors.inSample(session.schema(), estimator, all, inflation))
                .with(ranker, best.policy().rule());
        List<Provenance.Curve> curves = new ArrayList<>(List.of(before.curve()));
        curves.addAll(ofRankers);
        List<Provenance.Trial> trials = new ArrayList<>();
        for (Candidate candidate : tried) {
            trials.add(jury.trial(
                    candidate.name(), candidate.scores(), candidate.name().equals(best.name())));
        }
        return new Trained(policy, design, curves, trials);
    }

    /** Returns as many epochs as did best, or fewer where a long table gives that many steps and more anyway. */
    private int refitEpochs(Fitted<?> before) {
        int best = Math.max(1, before.curve().keptEpoch());
        int triedOn = split.training().size() + split.validation().size();
        return (int) Math.ceil(best * Math.sqrt(triedOn / (double) all.size()));
    }

    private Candidate judge(Scorer scorer, String name, int estimator, Policy policy) {
        session.resources().listener().progress("Comparing candidates", tried.size(), designs.size() + 2);
        tried.add(new Candidate(name + ", " + policy.rule(), estimator, policy, scorer.score(policy)));
        return tried.get(tried.size() - 1);
    }

    private Policy policy(int index, @Nullable Uncertainty uncertainty, Rule rule) {
        Estimator estimator = estimators.get(index).value();
        Residuals residuals = PastErrors.inSample(
                session.schema(), estimator, split.training().latest(SCENARIOS_IN_TRIALS), 1);
        return new Policy(session.schema(), session.encoder(), estimator, null, residuals, extent, uncertainty, rule);
    }

    private Scorer scorer(Policy standard, Examples validation) {
        Examples judged = validation.sample(session.task().problem().isSlow() ? MOST_JUDGED_IF_SLOW : MOST_JUDGED);
        return new Scorer(
                standard,
                judged.instances(),
                Request.DEFAULT,
                session.fronts(),
                Fronts.Need.AFFORDABLE,
                session.workers());
    }

    private int findClosest() {
        int found = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < estimators.size(); index++) {
            double logErrors = 0;
            for (double error : PastErrors.meanErrors(
                    estimators.get(index).value(), split.validation().sample(MOST_JUDGED), extent.ranges().length)) {
                logErrors += Math.log(error + Double.MIN_NORMAL);
            }
            found = logErrors < least ? index : found;
            least = Math.min(least, logErrors);
        }
        return found;
    }
}
