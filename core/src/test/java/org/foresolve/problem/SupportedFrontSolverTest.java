package org.foresolve.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.support.Fields;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SupportedFrontSolverTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void reachesTheOptimumOfEveryWeightedSum(int objectives) {
        Random random = new Random(objectives);
        for (int trial = 0; trial < 60; trial++) {
            double[][] costs = randomCosts(random, objectives, 40, trial % 2 == 0 ? 4 : 1000);
            Front front = front(costs, FrontLimits.DEFAULT);
            assertThat(front.exact()).isEqualTo(objectives == 1);
            assertThat(worstRatio(front, costs, random)).isCloseTo(1, within(1e-12));
        }
    }

    @Test
    void dropsWeakEndsAndPointsInsideOrBehindAFacet() {
        double[][] costs = {{0, 9, 2, 0, 4, 5, 7}, {9, 0, 4, 7, 2, 2, 0}};
        assertThat(front(costs, FrontLimits.DEFAULT).points())
                .isDeepEqualTo(new double[][] {{0, 7}, {2, 4}, {4, 2}, {7, 0}});
        double[][] plane = {{1, 3, 0, 0, 2, 0}, {1, 0, 3, 0, 1, 0}, {1, 0, 0, 4, 0, 3}};
        assertThat(front(plane, FrontLimits.DEFAULT).points())
                .isDeepEqualTo(new double[][] {{0, 0, 3}, {0, 3, 0}, {3, 0, 0}});
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void findsEveryPointOfABall(int objectives) {
        assertThat(front(ball(objectives, 300), FrontLimits.DEFAULT).size()).isEqualTo(300);
    }

    @Test
    void doesNotDependOnUnits() {
        Random random = new Random(7);
        for (int trial = 0; trial < 100; trial++) {
            double[][] costs = randomCosts(random, 3, 60, 12);
            double[][] rescaled = {times(costs[0], 1e-11), times(costs[1], 0.1), times(costs[2], 3e12)};
            assertThat(Front.ofTotals(
                                    costs, front(rescaled, FrontLimits.DEFAULT).decisions(), false)
                            .points())
                    .isDeepEqualTo(front(costs, FrontLimits.DEFAULT).points());
        }
    }

    @Test
    void countsConstants() {
        record Shifted(List<String> variables, String type, Fields toFields) implements Problem {
            @Override
            public Solver newSolver() {
                return SupportedFrontSolverTest::chooseCheapest;
            }

            @Override
            public double value(int objective, double[] costs, Decision decision) {
                return decision.dot(costs) + 1e11 * objective;
            }
        }
        Problem problem = new Shifted(List.of("a", "b", "c"), Problem.CUSTOM, new Fields());
        assertThat(problem.newFrontSolver(FrontLimits.DEFAULT)
                        .front(new double[][] {{0, 1, 3}, {3, 1, 0}})
                        .points())
                .isDeepEqualTo(new double[][] {{0, 1e11 + 3}, {1, 1e11 + 1}, {3, 1e11}});
    }

    @Test
    void refusesTooManyPointsUnlessEpsilonThinsThem() {
        double[][] costs = ball(3, 500);
        assertThatThrownBy(() -> front(costs, new FrontLimits(100, Duration.ofMinutes(1), 0)))
                .isInstanceOf(FrontTooLargeException.class)
                .hasMessageContaining("100 points");
        Front coarse = front(costs, new FrontLimits(100, Duration.ofMinutes(1), 0.02));
        assertThat(worstRatio(coarse, costs, new Random(1))).isBetween(1.0, 1.02);
    }

    /** Solves the problem of choosing one column of the costs. */
    private static Front front(double[][] costs, FrontLimits limits) {
        List<String> names =
                IntStream.range(0, costs[0].length).mapToObj(String::valueOf).toList();
        try (FrontSolver solver = Problem.of(names, () -> SupportedFrontSolverTest::chooseCheapest)
                .newFrontSolver(limits)) {
            return solver.front(costs);
        }
    }

    private static void chooseCheapest(double[] costs, double[] decision) {
        int best = 0;
        for (int i = 0; i < costs.length; i++) {
            best = costs[i] < costs[best] ? i : best;
        }
        Decision.choosing(best).copyTo(decision);
    }

    private static double worstRatio(Front front, double[][] costs, Random random) {
        double worst = 0;
        for (int draw = 0; draw < 200; draw++) {
            double[] sums = new double[costs[0].length];
            for (double[] objective : costs) {
                double weight = Math.pow(random.nextDouble(), 3);
                Arrays.setAll(sums, i -> sums[i] + weight * objective[i]);
            }
            double offered = front.decisions().stream()
                    .mapToDouble(decision -> decision.dot(sums))
                    .min()
                    .orElseThrow();
            worst = Math.max(worst, offered / Arrays.stream(sums).min().orElseThrow());
        }
        return worst;
    }

    private static double[][] randomCosts(Random random, int objectives, int size, int levels) {
        double[][] costs = new double[objectives][];
        Arrays.setAll(
                costs,
                objective -> random.ints(size, 1, levels + 1).asDoubleStream().toArray());
        return costs;
    }

    /** Returns points on the side of a ball that faces the origin. Each is best for its own direction. */
    private static double[][] ball(int objectives, int size) {
        Random random = new Random(3);
        double[][] costs = new double[objectives][size];
        for (int i = 0; i < size; i++) {
            double[] direction = random.doubles(objectives).toArray();
            direction[0] = 1;
            direction[1] = (i + 1) / 100.0;
            double length = Math.sqrt(Arrays.stream(direction).map(x -> x * x).sum());
            for (int objective = 0; objective < objectives; objective++) {
                costs[objective][i] = 2 - direction[objective] / length;
            }
        }
        return costs;
    }

    private static double[] times(double[] costs, double factor) {
        return Arrays.stream(costs).map(cost -> cost * factor).toArray();
    }
}
