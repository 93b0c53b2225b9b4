package org.foresolve.problem.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Dominance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BruteForceTest {
    private static final int TRIPS = 1500;

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void solverFindsTheCheapestSimplePathWhateverItSolvedBefore() {
        for (int i = 0; i < TRIPS; i++) {
            RandomTrip trip = RandomTrip.draw(random);
            Solver solver = trip.problem().newSolver();
            if (trip.acyclic()) {
                assertThat(solver.costFloor()).isNegative();
            }
            for (int repeat = 0; repeat < 3; repeat++) {
                double[] costs = random.ints(trip.problem().size(), -2, 5)
                        .asDoubleStream()
                        .toArray();
                double[] floored = Arrays.stream(costs)
                        .map(cost -> Math.max(cost, solver.costFloor()))
                        .toArray();
                Decision route = solve(solver, costs);

                assertThat(trip.routes()).contains(route).allMatch(other -> other.dot(floored) >= route.dot(floored));
                assertThat(solve(ShortestPath.from(trip.problem().toFields()).newSolver(), costs))
                        .isEqualTo(route);
            }
        }
    }

    @Test
    void batchesGiveTheSameRoutesAsSingleSolves() {
        for (int i = 0; i < TRIPS; i++) {
            RandomTrip trip = RandomTrip.draw(random);
            double[][] costs = drawCosts(trip, random.nextInt(2, 7));
            double[][] decisions = new double[costs.length][trip.problem().size()];
            Solver solver = trip.problem().newSolver();
            solver.minimizeAll(costs, decisions, 1, costs.length - 1);

            assertThat(decisions[0]).containsOnly(0);
            assertThat(decisions[costs.length - 1]).containsOnly(0);
            for (int row = 1; row < costs.length - 1; row++) {
                assertThat(Decision.of(decisions[row])).isEqualTo(solve(solver, costs[row]));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void costsOfADivergedModelStillGiveARoute(double diverged) {
        for (int i = 0; i < TRIPS / 5; i++) {
            RandomTrip trip = RandomTrip.draw(random);
            double[] costs = random.doubles(trip.problem().size())
                    .map(cost -> cost < 0.5 ? diverged : cost)
                    .toArray();

            assertThat(trip.routes()).contains(solve(trip.problem().newSolver(), costs));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void frontHasEveryNonDominatedPointInAnyUnit(int objectives) {
        for (int i = 0; i < TRIPS; i++) {
            RandomTrip trip = RandomTrip.draw(random);
            FrontSolver solver = frontSolver(trip, FrontLimits.DEFAULT);
            double[][] costs = drawCosts(trip, objectives);
            Front expected = Front.ofTotals(costs, trip.routes(), true);
            for (double divisor : new double[] {1, 10, 0x1p40}) {
                Front front = solver.front(divide(costs, divisor));

                assertThat(front.exact()).isTrue();
                assertThat(front.size()).isEqualTo(expected.size());
                assertThat(trip.routes()).containsAll(front.decisions());
                assertThat(Front.ofTotals(costs, front.decisions(), true).points())
                        .isDeepEqualTo(expected.points());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void approximateFrontIsWithinItsFactorOfEveryRoute(int objectives) {
        for (int i = 0; i < TRIPS; i++) {
            RandomTrip trip = RandomTrip.draw(random);
            double epsilon = random.nextDouble(0.01, 0.9);
            double[][] costs = drawCosts(trip, objectives);
            Front front = frontSolver(trip, new FrontLimits(1000, Duration.ofMinutes(1), epsilon))
                    .front(costs);

            assertThat(front.exact()).isFalse();
            assertThat(trip.routes()).containsAll(front.decisions());
            assertWithinFactor(front, Front.ofTotals(costs, trip.routes(), true), epsilon);
        }
    }

    @Test
    void cardinalityIsFixedWhereAllRoutesAreEquallyLong() {
        for (int i = 0; i < TRIPS; i++) {
            RandomTrip trip = RandomTrip.draw(random);
            List<Integer> lengths =
                    trip.routes().stream().map(Decision::size).distinct().toList();
            boolean fixed = lengths.size() == 1 && lengths.get(0) > 0;
            if (trip.acyclic() || !fixed) {
                assertThat(trip.problem().hasFixedCardinality()).isEqualTo(fixed);
            }
        }
    }

    static void assertWithinFactor(Front front, Front exact, double epsilon) {
        for (double[] point : exact.points()) {
            double[] bound =
                    Arrays.stream(point).map(z -> z + epsilon * Math.abs(z)).toArray();
            assertThat(Arrays.asList(front.points())).anyMatch(found -> Dominance.covers(found, bound));
        }
    }

    static Decision solve(Solver solver, double... costs) {
        double[] decision = new double[costs.length];
        Arrays.fill(decision, 7);
        solver.minimize(costs, decision);
        return Decision.of(decision);
    }

    static double[][] divide(double[][] costs, double divisor) {
        return Arrays.stream(costs)
                .map(row -> Arrays.stream(row).map(cost -> cost / divisor).toArray())
                .toArray(double[][]::new);
    }

    /** Affords so few trails, at times, that even a small front is cut into sectors. */
    private FrontSolver frontSolver(RandomTrip trip, FrontLimits limits) {
        return random.nextBoolean()
                ? trip.problem().newFrontSolver(limits)
                : new PathFrontSolver(trip.problem().corridor, limits, random.nextInt(6));
    }

    private double[][] drawCosts(RandomTrip trip, int objectives) {
        return Stream.generate(() -> trip.drawCosts(random)).limit(objectives).toArray(double[][]::new);
    }
}
