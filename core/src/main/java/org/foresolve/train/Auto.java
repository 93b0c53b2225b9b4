package org.foresolve.train;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.decide.Rule;
import org.foresolve.evaluate.Scorer;
import org.foresolve.evaluate.Scores;
import org.foresolve.model.Provenance;
import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.MeanEstimator;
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

    /** A trial hedges over at most this many scenarios, shared among the examples that it is judged on. */
    private static final int SCENARIOS_PER_TRIAL = 10_000;

    /** Candidates are compared on the latest rows of a long table. */
    private static final int MOST_ROWS_IN_TRIALS = 100_000;

    private static final int FEWEST_IN_TRIALS = 400;

    private final Session session;
    private final Examples all;
    private final Split split;
    private final Extent extent;
    private final Weighing weighing;
    private final Shortlist shortlist;

    /** The estimator with the least error, which fills in what was not observed. */
    private final Estimator filler;

    private final Split filled;
    private final Examples judged;
    private final @Nullable Uncertainty uncertainty;
    private final Rule rule;
    private final Jury jury;
    private final Scorer scorer;
    private final List<Provenance.Trial> trials = new ArrayList<>();
    private final List<Provenance.Curve> curves = new ArrayList<>();

    private record Candidate(int trial, Shortlist.Entry entry, Policy policy, Scores scores) {}

    Auto(Session session, Examples all, Extent extent) {
        this.session = session;
        this.all = all;
        this.extent = extent;
        split = split(session, all);
        shortlist = new Shortlist(session, split);
        filler = shortlist.closest().estimator();
        filled = split.filled(() -> filler);
        judged = filled.validation().sample(session.task().problem().isSlow() ? MOST_JUDGED_IF_SLOW : MOST_JUDGED);
        weighing = extent.weighing(session.task().tradeoffs().scale());
        Shortlist.Member closest = shortlist.closest().leader();
        uncertainty = Calibration.of(session, all, closest.design(), closest::fitted, weighing, true)
                .orElse(null);
        boolean robust = uncertainty != null && !Recipe.isIdle(session, all, uncertainty);
        rule = robust
                ? Rule.ROBUST
                : session.task().problem() instanceof NonlinearProblem ? Rule.WEIGHTED : Rule.HEDGED;
        jury = new Jury(session.task(), robust);
        scorer = new Scorer(
                policy(filler),
                judged.instances(),
                Request.DEFAULT,
                session.fronts(),
                Fronts.Need.AFFORDABLE,
                session.workers());
    }

    Trained train() {
        Candidate best = bestEstimates();
        Optional<Shortlist.Entry> network = shortlist.bestNetwork();
        if (network.isEmpty()) {
            return finish(best, null);
        }
        Method method = (rule == Rule.ROBUST ? Method.ROBUST_DFL : rule == Rule.HEDGED ? Method.PARETO_SPO : Method.DFL)
                .on(session.task());
        Design design = Design.of(network.get().leader().design().predictor(), session.settings());
        Rankers rankers = new Rankers(session, method, design, weighing, uncertainty, Fronts.Need.AFFORDABLE);
        Fitted<Ranker> ranker = rankers.fit(method.name(), filled, session.settings());
        curves.add(ranker.curve());
        for (Rule other : rule == Rule.HEDGED ? List.of(Rule.HEDGED, Rule.WEIGHTED) : List.of(Rule.WEIGHTED)) {
            Candidate challenger =
                    judge(method.name(), best.entry(), best.policy().with(ranker.value(), other));
            best = jury.prefers(challenger.scores(), best.scores(), rule == Rule.HEDGED && other != rule)
                    ? challenger
                    : best;
        }
        if (best.policy().ranker() == null) {
            return finish(best, null);
        }
        Settings again = session.settings().withEpochs(refitEpochs(ranker));
        return finish(
                best,
                rankers.fit(method + " on all instances", Split.of(all.filled(() -> filler), 0), again)
                        .value());
    }

    private static Split split(Session session, Examples all) {
        double share = session.settings().validation;
        if (share == 0 || all.size() < 2) {
            throw new InputException("The method auto chooses by validation, so it needs --validation above 0 and at"
                    + " least 2 instances. Otherwise name a method, such as --method average.");
        }
        Examples recent = all.latest(Math.max(
                FEWEST_IN_TRIALS, MOST_ROWS_IN_TRIALS / session.schema().rows()));
        double leastShare = Math.max(1, Math.min(FEWEST_HELD_OUT, recent.size() / 3)) / (double) recent.size();
        return Split.of(recent, Math.max(share, leastShare));
    }

    private Candidate bestEstimates() {
        Candidate best = null;
        for (Shortlist.Entry entry : shortlist.entries()) {
            if (shortlist.isFinalist(entry)) {
                Candidate challenger = judge(entry.name(), entry, policy(entry.estimator()));
                best = best == null || jury.prefersEstimates(challenger.scores(), best.scores()) ? challenger : best;
            } else {
                trials.add(new Provenance.Trial(entry.name(), Double.NaN, Double.NaN, entry.error(), false, false));
            }
        }
        return requireNonNull(best);
    }

    private Candidate judge(String name, Shortlist.Entry entry, Policy policy) {
        session.resources()
                .listener()
                .progress(
                        "Comparing candidates",
                        trials.size(),
                        shortlist.entries().size() + 2);
        Scores scores = scorer.score(policy);
        trials.add(jury.trial(policy.ranker() == null ? name : name + ", " + policy.rule(), scores, entry.error()));
        return new Candidate(trials.size() - 1, entry, policy, scores);
    }

    private Policy policy(Estimator estimator) {
        Examples past = split.training().latest(SCENARIOS_PER_TRIAL / judged.size());
        Residuals residuals = PastErrors.inSample(session.schema(), estimator, past, 1);
        return new Policy(session.schema(), session.encoder(), estimator, null, residuals, extent, uncertainty, rule);
    }

    private Trained finish(Candidate best, @Nullable Ranker ranker) {
        List<Shortlist.Member> members = best.entry().members();
        Estimator estimator = MeanEstimator.of(session.workers().map(members.size(), index -> {
            Design design = members.get(index).design();
            return Estimators.refit(
                    session,
                    design + " on all instances",
                    design,
                    all,
                    refitEpochs(members.get(index).fitted()));
        }));
        double inflation = PastErrors.inflation(session.schema(), best.policy().estimator(), split);
        Policy policy = best.policy()
                .with(estimator, PastErrors.inSample(session.schema(), estimator, all, inflation))
                .with(ranker, best.policy().rule());
        curves.addAll(0, members.stream().map(member -> member.fitted().curve()).toList());
        trials.set(best.trial(), trials.get(best.trial()).asKept());
        Shortlist.Member leader = best.entry().leader();
        return new Trained(
                Calibration.forOwnDecisions(session, all, leader.design(), leader.fitted(), policy),
                best.entry().name(),
                curves,
                trials);
    }

    /** Returns as many epochs as did best, or fewer where a long table gives that many steps and more anyway. */
    private int refitEpochs(Fitted<?> before) {
        int best = Math.max(1, before.curve().keptEpoch());
        int triedOn = split.training().size() + split.validation().size();
        return (int) Math.ceil(best * Math.sqrt(triedOn / (double) all.size()));
    }
}
