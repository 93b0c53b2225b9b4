package org.foresolve.train;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.foresolve.data.Instance;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.pareto.Decision;
import org.foresolve.predict.Estimator;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.score.Series;
import org.foresolve.solve.Oracle;
import org.foresolve.solve.Reused;
import org.foresolve.support.Figures;
import org.foresolve.support.InputException;
import org.foresolve.support.Workers;
import org.foresolve.task.Norm;
import org.foresolve.task.Robustness;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/** Fills in what a robustness block leaves to the data: scales from held-out residuals, and radii from a coverage. */
final class Calibration {
    private static final int FOLDS = 4;
    private static final int MOST_EXAMPLES = 4096;
    private static final int MOST_SLOW_EXAMPLES = 128;

    private static final int MOST_ROUNDS = 6;
    private static final double AGREEMENT = 0.01;
    private static final double STEEPEST_SLOPE = 0.9;

    private static final int HALVINGS = 10;
    private static final int MOST_DOUBLINGS = 200;

    private final Session session;
    private final Robustness wanted;
    private final Examples examples;

    /** For each example, the estimate of a predictor that did not learn from it. */
    private final List<double[][]> estimates = new ArrayList<>();

    private Calibration(Session session, Robustness wanted, Examples all, Design design, int epochs) {
        this.session = session;
        this.wanted = wanted;
        examples = all.latest(MOST_EXAMPLES);
        int size = examples.size();
        if (size < FOLDS) {
            throw new InputException("Estimating a robustness scale or radius needs at least " + FOLDS + " instances.");
        }
        session.workers()
                .map(FOLDS, fold -> {
                    int from = fold * size / FOLDS;
                    int to = (fold + 1) * size / FOLDS;
                    Examples others = examples.slice(0, from).followedBy(examples.slice(to, size));
                    String name = design + ", calibration fold " + (fold + 1);
                    return examples.slice(from, to).estimates(Estimators.refit(session, name, design, others, epochs));
                })
                .forEach(estimates::addAll);
    }

    /**
     * Returns the task's uncertainty, if it has one.
     *
     * @param fitted asked for only if something is left to the data
     * @param robust whether the decisions that will be taken guard against the adversary
     */
    static Optional<Uncertainty> of(
            Session session,
            Examples all,
            Design design,
            Supplier<Fitted<Estimator>> fitted,
            Weighing weighing,
            boolean robust) {
        Robustness wanted = session.task().robustness();
        if (wanted == null) {
            return Optional.empty();
        }
        if (wanted.isGiven()) {
            return Optional.of(balls(wanted.norm(), wanted.radii(), wanted.scales()));
        }
        Calibration calibration = new Calibration(
                session, wanted, all, design, fitted.get().curve().keptEpoch());
        List<double[]> scales = new ArrayList<>();
        for (double[] given : wanted.scales()) {
            scales.add(given.length > 0 ? given : calibration.deviations(scales.size()));
        }
        double[] radii = wanted.radii().length > 0 ? wanted.radii() : calibration.radii(scales, weighing, robust);
        return Optional.of(balls(wanted.norm(), radii, scales));
    }

    /**
     * Returns a trained policy whose stated worst cases keep the coverage. On a nonlinear problem, networks that choose
     * allow for noise as well as for the adversary, so their decisions need another radius than the estimates' would.
     */
    static Policy forOwnDecisions(
            Session session, Examples all, Design design, Fitted<Estimator> fitted, Policy policy) {
        Robustness wanted = session.task().robustness();
        if (wanted == null
                || wanted.coverage() == 0
                || policy.ranker() == null
                || !(session.task().problem() instanceof NonlinearProblem)) {
            return policy;
        }
        Calibration calibration =
                new Calibration(session, wanted, all, design, fitted.curve().keptEpoch());
        List<double[]> scales =
                List.of(requireNonNull(policy.uncertainty()).balls().get(0).scale());
        return policy.with(
                balls(wanted.norm(), calibration.coveringRadii(scales, calibration.outcomes(policy)), scales));
    }

    static Uncertainty balls(Norm norm, double[] radii, List<double[]> scales) {
        List<Ball> balls = new ArrayList<>();
        for (double[] scale : scales) {
            balls.add(new Ball(norm, radii[balls.size()], scale));
        }
        return new Uncertainty(balls);
    }

    private double[] deviations(int objective) {
        double[] deviations = new double[session.schema().variables()];
        double[] residuals = new double[examples.size()];
        for (int variable = 0; variable < deviations.length; variable++) {
            int seen = 0;
            for (int i = 0; i < residuals.length; i++) {
                Instance instance = examples.instances().get(i);
                if (instance.isObserved(objective, variable)) {
                    residuals[seen++] =
                            instance.costs()[objective][variable] - estimates.get(i)[objective][variable];
                }
            }
            deviations[variable] = seen == 0 ? 0 : Series.deviation(Arrays.copyOf(residuals, seen));
        }
        return deviations;
    }

    /** A decision that was taken, with what it really came to. */
    private record Outcome(Problem problem, double[][] estimate, Decision decision, double[] realised) {}

    /** Robust decisions depend on the radius, and the radius on the decisions. Secant steps find where they agree. */
    private double[] radii(List<double[]> scales, Weighing weighing, boolean robust) {
        double[] before = new double[scales.size()];
        double[] neededBefore = coveringRadii(scales, outcomes(null, weighing));
        double[] radii = neededBefore;
        for (int round = 0; robust && round < MOST_ROUNDS && !agree(before, radii); round++) {
            double[] needed = coveringRadii(scales, outcomes(balls(wanted.norm(), radii, scales), weighing));
            double[] next = new double[radii.length];
            for (int k = 0; k < next.length; k++) {
                double slope = radii[k] == before[k] ? 0 : (needed[k] - neededBefore[k]) / (radii[k] - before[k]);
                double step = (needed[k] - radii[k]) / (1 - Math.min(STEEPEST_SLOPE, slope));
                next[k] = Math.max(needed[k] / 2, radii[k] + step);
            }
            before = radii;
            neededBefore = needed;
            radii = next;
        }
        return radii;
    }

    private static boolean agree(double[] radii, double[] others) {
        return IntStream.range(0, radii.length).allMatch(k -> Math.abs(radii[k] - others[k]) <= AGREEMENT * radii[k]);
    }

    private double[] coveringRadii(List<double[]> scales, List<Outcome> outcomes) {
        double[] radii = new double[scales.size()];
        Arrays.setAll(radii, objective -> leastCoveringRadius(objective, scales, outcomes));
        return radii;
    }

    private List<Outcome> outcomes(@Nullable Uncertainty uncertainty, Weighing weighing) {
        List<double[]> preferences =
                session.task().tradeoffs().preferences(session.schema().objectives());
        return outcomes(
                () -> Oracle.of(uncertainty),
                (oracle, i) -> oracle.best(
                        examples.instances().get(i).problem(),
                        estimates.get(i),
                        weighing.weights(preferences.get(i % preferences.size()))));
    }

    private List<Outcome> outcomes(Policy policy) {
        return outcomes(
                () -> new Decider(policy, Request.options(1)),
                (decider, i) ->
                        decider.commit(decider.outlook(examples.instances().get(i)), new double[] {1}));
    }

    private <T extends Workers.Tool> List<Outcome> outcomes(Supplier<T> tools, Workers.Step<T, Decision> decide) {
        int count = session.task().problem().isSlow() ? Math.min(MOST_SLOW_EXAMPLES, examples.size()) : examples.size();
        List<Outcome> outcomes = new ArrayList<>(session.workers().map(count, tools, (tool, step) -> {
            int i = examples.size() - count + step;
            Instance instance = examples.instances().get(i);
            Decision decision = decide.run(tool, i);
            double[] realised = new double[instance.costs().length];
            Arrays.setAll(realised, k -> instance.problem().value(k, instance.costs()[k], decision));
            return new Outcome(instance.problem(), estimates.get(i), decision, realised);
        }));
        // A decision's outcome is unknown where it takes a cost that was not observed.
        outcomes.removeIf(outcome -> Arrays.stream(outcome.realised()).anyMatch(Double::isNaN));
        return outcomes;
    }

    private double leastCoveringRadius(int objective, List<double[]> scales, List<Outcome> outcomes) {
        // One standard error more than asked, so that most calibrations keep their promise.
        double share = wanted.coverage();
        double needed =
                Math.min(outcomes.size(), share * outcomes.size() + Math.sqrt(share * (1 - share) * outcomes.size()));
        DoublePredicate covers = radius -> covered(objective, radius, scales, outcomes) >= needed;
        if (covers.test(0)) {
            return 0;
        }
        double high = 1;
        for (int doublings = 0; !covers.test(high); doublings++) {
            if (doublings == MOST_DOUBLINGS) {
                throw new InputException("No radius covers " + Figures.percent(share) + " of the outcomes of "
                        + session.task().objectiveNames().get(objective) + ", as the scale is 0 where they vary.");
            }
            high *= 2;
        }
        for (int halvings = 0; halvings < MOST_DOUBLINGS && covers.test(high / 2); halvings++) {
            high /= 2;
        }
        double low = high / 2;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (low + high) / 2;
            boolean enough = covers.test(middle);
            high = enough ? middle : high;
            low = enough ? low : middle;
        }
        return high;
    }

    private int covered(int objective, double radius, List<double[]> scales, List<Outcome> outcomes) {
        double[] radii = new double[scales.size()];
        radii[objective] = radius;
        int covered = 0;
        try (Reused<Game> games = new Reused<>(balls(wanted.norm(), radii, scales)::newGame, Game::close)) {
            for (Outcome outcome : outcomes) {
                double worst = games.of(outcome.problem())
                        .worstCase(objective, outcome.estimate()[objective], outcome.decision());
                covered += outcome.realised()[objective] <= worst ? 1 : 0;
            }
        }
        return covered;
    }
}
