package org.foresolve.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Outlook;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.pareto.Decision;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.score.Series;
import org.foresolve.score.UnambiguousRegret;
import org.foresolve.solve.Oracle;
import org.foresolve.solve.Reused;
import org.foresolve.support.Randomness;
import org.foresolve.support.Workers;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/** Tries a policy's decisions under ties and under moved labels. */
final class Stress {
    private static final double[] RADIUS_FACTORS = {0, 0.5, 1, 2};

    private final Policy policy;
    private final Request request;
    private final List<Instance> instances;
    private final List<double[]> preferences;
    private final Weighing weighing;
    private final Workers workers;

    Stress(Policy policy, Request request, List<Instance> instances, Workers workers) {
        this.policy = policy;
        this.request = request;
        this.instances = instances;
        this.workers = workers;
        preferences = Scorer.preferences(policy.task(), request);
        weighing = policy.weighing();
    }

    /** Returns each instance's regret if every tie among the predictions fell the worst way. */
    double[] unambiguousRegret(Optima optima) {
        List<List<double[]>> rankings = perPreference((decider, outlook, p) -> decider.ranking(outlook, p));
        return series(null, (oracle, i) -> {
            Instance instance = instances.get(i);
            List<Decision> worst = new ArrayList<>();
            for (double[] preference : preferences) {
                worst.add(UnambiguousRegret.worstTie(
                        rankings.get(i).get(worst.size()),
                        Weighing.combine(weighing.weights(preference), instance.costs()),
                        oracle.solver(instance.problem()),
                        UnambiguousRegret.TOLERANCE));
            }
            return optima.regret(i, instance, worst, oracle);
        });
    }

    /** Returns the figures of the same decisions at several multiples of an uncertainty's radii. */
    List<RadiusFigures> sweep(Uncertainty uncertainty, long seed) {
        List<List<Decision>> decisions = perPreference(Decider::commit);
        Optima nominal = new Optima(instances, preferences, weighing, null, workers);
        List<RadiusFigures> sweep = new ArrayList<>();
        for (double factor : RADIUS_FACTORS) {
            Uncertainty scaled = uncertainty.times(factor);
            Optima robust = new Optima(instances, preferences, weighing, scaled, workers).inUnitOf(nominal);
            List<Instance> moved = moved(scaled, seed);
            Optima ofMoved = new Optima(moved, preferences, weighing, null, workers).inUnitOf(nominal);
            double[][] reaches = reaches(scaled);
            sweep.add(new RadiusFigures(
                    scaled.balls().stream().mapToDouble(Ball::radius).toArray(),
                    Series.mean(series(
                            scaled, (oracle, i) -> robust.regret(i, instances.get(i), decisions.get(i), oracle))),
                    Series.mean(series(null, (oracle, i) -> ofMoved.regret(i, moved.get(i), decisions.get(i), oracle))),
                    Series.mean(series(
                            null, (oracle, i) -> bound(i, decisions.get(i), nominal, robust, reaches[i], oracle)))));
        }
        return sweep;
    }

    /** Returns the most that the adversary can add to each objective of each instance. */
    private double[][] reaches(Uncertainty uncertainty) {
        double[][] reaches = new double[instances.size()][uncertainty.balls().size()];
        // A game remembers what it solved for, so one serves all instances.
        try (Reused<Game> games = new Reused<>(uncertainty::newGame, Game::close)) {
            for (int i = 0; i < reaches.length; i++) {
                Instance instance = instances.get(i);
                for (int k = 0; k < reaches[i].length; k++) {
                    double radius = uncertainty.balls().get(k).radius();
                    reaches[i][k] = radius == 0
                            ? 0
                            : radius * games.of(instance.problem()).lipschitz(k, instance.costs()[k]);
                }
            }
        }
        return reaches;
    }

    private double bound(
            int i, List<Decision> decisions, Optima nominal, Optima robust, double[] reach, Oracle oracle) {
        if (Arrays.stream(reach).anyMatch(Double::isInfinite)) {
            return Double.POSITIVE_INFINITY;
        }
        Instance instance = instances.get(i);
        double bound = 0;
        for (int p = 0; p < preferences.size(); p++) {
            double regret = nominal.excess(i, p, oracle.point(instance.problem(), instance.costs(), decisions.get(p)));
            bound += robust.normalised(p, regret + weighing.value(preferences.get(p), reach));
        }
        return bound;
    }

    private List<Instance> moved(Uncertainty uncertainty, long seed) {
        Randomness random = new Randomness(seed);
        List<Instance> moved = new ArrayList<>();
        for (Instance instance : instances) {
            double[][] costs =
                    new double[instance.costs().length][instance.problem().size()];
            for (int objective = 0; objective < costs.length; objective++) {
                uncertainty.balls().get(objective).draw(random, costs[objective]);
                costs[objective] = Series.plus(instance.costs()[objective], 1, costs[objective]);
            }
            moved.add(instance.withCosts(costs));
        }
        return moved;
    }

    @FunctionalInterface
    private interface Question<T> {
        T ask(Decider decider, Outlook outlook, double[] preference);
    }

    private <T> List<List<T>> perPreference(Question<T> question) {
        return workers.map(instances.size(), () -> new Decider(policy, request), (decider, i) -> {
            Outlook outlook = decider.outlook(instances.get(i));
            List<T> answers = new ArrayList<>();
            for (double[] preference : preferences) {
                answers.add(question.ask(decider, outlook, preference));
            }
            return answers;
        });
    }

    private double[] series(@Nullable Uncertainty uncertainty, Workers.Step<Oracle, Double> figure) {
        return workers.map(instances.size(), () -> Oracle.of(uncertainty), figure).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }
}
