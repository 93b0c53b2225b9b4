package org.foresolve.decide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Decision;
import org.foresolve.predict.Ranker;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.solve.Oracle;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.support.Workers;
import org.foresolve.task.Objective;
import org.foresolve.task.Preferences;
import org.foresolve.task.Task;
import org.foresolve.task.Tradeoffs;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/** Answers one request for instance after instance. It keeps its solvers, so it is for one thread. */
public final class Decider implements Workers.Tool {
    private static final double LOW_QUANTILE = 0.1;
    private static final double HIGH_QUANTILE = 0.9;

    private final Policy policy;
    private final Request request;
    private final Rule rule;
    private final Weighing weighing;
    private final List<double[]> preferences;
    private final Oracle nominal;
    private final Oracle adversarial;
    private final @Nullable Hedge hedge;

    public Decider(Policy policy, Request request) {
        this.policy = policy;
        this.request = request;
        rule = request.rule() == null ? policy.rule() : request.rule();
        if (rule == Rule.ROBUST && policy.uncertainty() == null) {
            throw new InputException("The rule robust needs to know how far costs may be wrong. Add a robustness"
                    + " block to the problem file, and train again.");
        }
        if (request.hasPreference()
                && request.preference().length != policy.schema().objectives()) {
            throw new InputException("A preference needs one weight for each of "
                    + Names.list(policy.task().objectiveNames()) + ", but has " + request.preference().length + ".");
        }
        weighing = policy.weighing();
        preferences = request.hasPreference() ? List.of(request.preference()) : preferencesFor(request.count());
        nominal = new Oracle(null, request.limits());
        adversarial = new Oracle(policy.uncertainty(), request.limits());
        boolean hedging = rule == Rule.HEDGED && !request.hasPreference() && request.count() != Request.WHOLE_FRONT;
        hedge = hedging ? new Hedge(policy, request.count()) : null;
    }

    public Offer decide(Instance instance) {
        try {
            return new Offer(instance.name(), options(outlook(instance)), null);
        } catch (InputException e) {
            throw e.at("Instance " + instance.name());
        }
    }

    public Outlook outlook(Instance instance) {
        return new Outlook(policy, instance);
    }

    /** Returns distinct options in order along the trade-off. */
    public List<Option> options(Outlook outlook) {
        List<Prospect> prospects = prospects(outlook);
        Collections.sort(prospects);
        List<Option> options = new ArrayList<>();
        for (Prospect prospect : prospects) {
            options.add(describe(outlook, prospect));
        }
        return options;
    }

    /** Returns the one decision for a preference. Hedging does not apply to it. */
    public Decision commit(Outlook outlook, double[] preference) {
        return rule == Rule.ROBUST
                ? adversarial.best(outlook.problem(), outlook.estimate(), weighing.weights(preference))
                : nominal.solve(outlook.problem(), ranking(outlook, preference));
    }

    /** Returns the predicted costs whose optimum is the decision for a preference, under any rule but the robust one. */
    public double[] ranking(Outlook outlook, double[] preference) {
        Ranker ranker = policy.ranker();
        return ranker == null
                ? Weighing.combine(weighing.weights(preference), outlook.estimate())
                : ranker.rank(outlook.inputs(), preference, weighing);
    }

    public Rule rule() {
        return rule;
    }

    /** Returns what the user should know about how the request is served, if anything. */
    public Optional<String> caveat() {
        return committeeCaveat().or(this::robustnessCaveat);
    }

    private Optional<String> committeeCaveat() {
        Ranker ranker = policy.ranker();
        if (ranker == null || rule == Rule.ROBUST || hedge != null || request.count() == Request.WHOLE_FRONT) {
            return Optional.empty();
        }
        if (request.hasPreference()) {
            double[] served = ranker.served(request.preference());
            return Preferences.distance(served, request.preference()) < 1e-9
                    ? Optional.empty()
                    : Optional.of("The committee has no expert for this preference, so the nearest one decides: "
                            + policy.task().describe(served) + ".");
        }
        int experts = ranker.preferences().size();
        return experts > 1 && request.count() > experts
                ? Optional.of("The committee has " + experts + " experts, and so no more options than that. Any other"
                        + " preference goes to the nearest expert; the rule hedged offers more.")
                : Optional.empty();
    }

    private List<Prospect> prospects(Outlook outlook) {
        Set<Decision> decisions = new LinkedHashSet<>();
        if (request.count() == Request.WHOLE_FRONT && outlook.objectives() > 1) {
            Oracle oracle = rule == Rule.ROBUST ? adversarial : nominal;
            decisions.addAll(
                    oracle.predictedFront(outlook.problem(), outlook.estimate()).decisions());
        } else if (hedge == null || policy.ranker() != null) {
            for (double[] preference : preferences) {
                decisions.add(commit(outlook, preference));
            }
        }
        if (hedge != null) {
            return hedge.choose(outlook, decisions);
        }
        List<Prospect> prospects = new ArrayList<>();
        for (Decision decision : decisions) {
            prospects.add(outlook.prospect(decision));
        }
        return prospects;
    }

    private List<double[]> preferencesFor(int count) {
        Tradeoffs tradeoffs = policy.task().tradeoffs();
        int objectives = policy.schema().objectives();
        Ranker ranker = policy.ranker();
        boolean fixed =
                !tradeoffs.listed().isEmpty() || (ranker != null && ranker.isCommittee() && rule != Rule.ROBUST);
        if (count == Request.WHOLE_FRONT || (fixed && count >= tradeoffs.count())) {
            return tradeoffs.preferences(objectives);
        }
        List<double[]> spread = Preferences.spread(objectives, count);
        return tradeoffs.listed().isEmpty() ? spread : Preferences.nearestDistinct(tradeoffs.listed(), spread);
    }

    private Option describe(Outlook outlook, Prospect prospect) {
        Task task = policy.task();
        double[] low = new double[outlook.objectives()];
        double[] high = new double[outlook.objectives()];
        for (int objective = 0; objective < low.length; objective++) {
            float[] excesses = Arrays.copyOf(prospect.excesses()[objective], outlook.scenarios());
            Arrays.sort(excesses);
            Objective sense = task.objectives().get(objective);
            double best = sense.orient(prospect.expected()[objective] + quantile(excesses, LOW_QUANTILE));
            double worst = sense.orient(prospect.expected()[objective] + quantile(excesses, HIGH_QUANTILE));
            low[objective] = Math.min(best, worst);
            high[objective] = Math.max(best, worst);
        }
        double[] worstCase = policy.uncertainty() == null
                ? new double[0]
                : adversarial.point(outlook.problem(), outlook.estimate(), prospect.decision());
        return new Option(prospect.decision(), task.orient(prospect.expected()), low, high, task.orient(worstCase));
    }

    // The plotting position at which a new value falls below the quantile as often as it should.
    private static double quantile(float[] sorted, double share) {
        double place = Math.max(0, Math.min(sorted.length - 1, share * (sorted.length + 1) - 1));
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }

    @Override
    public void close() {
        nominal.close();
        adversarial.close();
        if (hedge != null) {
            hedge.close();
        }
    }

    private Optional<String> robustnessCaveat() {
        Uncertainty uncertainty = policy.uncertainty();
        if (uncertainty == null) {
            return Optional.empty();
        }
        try (Game game = uncertainty.newGame(policy.task().problem())) {
            return game.isExact()
                    ? Optional.empty()
                    : Optional.of("On this problem, worst cases or robust optima may be estimates.");
        }
    }
}
