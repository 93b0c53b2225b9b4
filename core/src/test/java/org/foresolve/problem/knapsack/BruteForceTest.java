package org.foresolve.problem.knapsack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.foresolve.problem.knapsack.Examples.knapsack;
import static org.foresolve.problem.knapsack.Examples.names;
import static org.foresolve.problem.knapsack.Examples.solve;
import static org.foresolve.problem.knapsack.Examples.table;
import static org.foresolve.problem.knapsack.Examples.withEpsilon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Dominance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.problem.select.Select;
import org.junit.jupiter.api.Test;

/** Compares knapsacks and selections with a list of all their decisions, made in whole hundredths. */
class BruteForceTest {
    private static final int SEEDS = 1200;

    private record Case(Problem problem, Set<Decision> feasible, double[][] hundredths) {
        double[][] costs() {
            return Stream.of(hundredths).map(BruteForceTest::decimals).toArray(double[][]::new);
        }

        double[] point(Decision decision) {
            return Stream.of(hundredths).mapToDouble(decision::dot).toArray();
        }

        double[][] front() {
            List<double[]> front = new ArrayList<>();
            feasible.stream().map(this::point).sorted(Arrays::compare).forEachOrdered(point -> {
                if (front.stream().noneMatch(kept -> Dominance.covers(kept, point))) {
                    front.add(point);
                }
            });
            return front.toArray(double[][]::new);
        }
    }

    @Test
    void solversFindTheOptimumWhateverTheySolvedBefore() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Case given = randomCase(seed);
            Solver reused = given.problem.newSolver();
            for (int objective = 0; objective < given.hundredths.length; objective++) {
                double[] costs = given.costs()[objective];
                double[] exact = given.hundredths[objective];
                Decision found = solve(reused, costs);
                assertThat(given.feasible.contains(found)).as("seed %d", seed).isTrue();
                assertThat(found.dot(exact))
                        .as("seed %d", seed)
                        .isEqualTo(given.feasible.stream()
                                .mapToDouble(any -> any.dot(exact))
                                .min()
                                .orElseThrow());
                assertThat(found).isEqualTo(solve(given.problem.newSolver(), costs));
            }
        }
    }

    @Test
    void frontsHoldEveryNonDominatedPointOnce() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Case given = randomCase(seed);
            FrontSolver solver = given.problem.newFrontSolver(FrontLimits.DEFAULT);
            Front front = solver.front(given.costs());
            assertThat(front.exact()).isTrue();
            assertThat(given.feasible.containsAll(front.decisions()))
                    .as("seed %d", seed)
                    .isTrue();
            assertThat(front.decisions().stream()
                            .map(given::point)
                            .sorted(Arrays::compare)
                            .toArray(double[][]::new))
                    .as("seed %d", seed)
                    .isDeepEqualTo(given.front());
            assertThat(solver.front(given.costs()).decisions()).isEqualTo(front.decisions());
        }
    }

    @Test
    void coarseFrontsComeWithinTheirFactorOfEveryTruePoint() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Case given = randomCase(seed);
            double epsilon = new double[] {0.01, 0.1, 0.3, 0.9}[seed / 3 % 4];
            Front coarse = given.problem.newFrontSolver(withEpsilon(epsilon)).front(given.costs());
            assertThat(coarse.exact()).isFalse();
            assertThat(given.feasible.containsAll(coarse.decisions()))
                    .as("seed %d", seed)
                    .isTrue();
            for (double[] point : given.front()) {
                double[] allowed = DoubleStream.of(point)
                        .map(z -> z + epsilon * Math.abs(z) + 1e-6)
                        .toArray();
                assertThat(coarse.decisions())
                        .as("seed %d", seed)
                        .anyMatch(decision -> Dominance.covers(given.point(decision), allowed));
            }
        }
    }

    private static Case randomCase(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int items = random.nextInt(1, 13);
        BitSet closed = new BitSet();
        random.ints(random.nextInt(3), 0, items).forEach(closed::set);
        int objectives = new int[] {1, 2, 2, 3, 3, 4, 9}[random.nextInt(7)];
        int spread = new int[] {2, 30, 1_000_000_000}[random.nextInt(3)];
        int highest = new int[] {1, spread / 2, spread, 2 * spread}[random.nextInt(4)];
        double[][] costs = table(objectives, items, item -> random.nextInt(highest - 2 * spread, highest));
        List<Decision> open = IntStream.range(0, 1 << items)
                .mapToObj(bits -> BitSet.valueOf(new long[] {bits}))
                .filter(set -> !set.intersects(closed))
                .map(set -> Decision.choosing(set.stream().toArray()))
                .toList();
        return seed % 3 == 0 ? randomSelect(random, closed, open, costs) : randomKnapsack(random, closed, open, costs);
    }

    private static Case randomSelect(SplittableRandom random, BitSet closed, List<Decision> open, double[][] costs) {
        int count = open.get(random.nextInt(open.size())).size();
        Problem select = new Select(names(costs[0].length), 0).without(closed).with(Map.of("count", "" + count));
        return new Case(select, open.stream().filter(any -> any.size() == count).collect(Collectors.toSet()), costs);
    }

    private static Case randomKnapsack(SplittableRandom random, BitSet closed, List<Decision> open, double[][] costs) {
        int heaviest = new int[] {3, 50, 100_000}[random.nextInt(3)];
        double[][] weights = table(random.nextInt(1, 5), costs[0].length, item -> random.nextInt(heaviest));
        // Some decision meets each capacity exactly.
        double[] capacities = Stream.of(weights)
                .mapToDouble(row -> open.get(random.nextInt(open.size())).dot(row))
                .toArray();
        Map<String, String> parameters = new HashMap<>();
        for (int constraint = 0; constraint < weights.length; constraint++) {
            parameters.put("n" + constraint, Double.toString(capacities[constraint] / 100));
        }
        Problem knapsack = knapsack(
                        Stream.of(weights).map(BruteForceTest::decimals).toArray(double[][]::new),
                        new double[weights.length])
                .with(parameters)
                .without(closed);
        Predicate<Decision> fits =
                any -> Dominance.covers(Stream.of(weights).mapToDouble(any::dot).toArray(), capacities);
        return new Case(knapsack, open.stream().filter(fits).collect(Collectors.toSet()), costs);
    }

    private static double[] decimals(double[] hundredths) {
        return DoubleStream.of(hundredths).map(amount -> amount / 100).toArray();
    }
}
