package org.foresolve.problem.knapsack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.foresolve.problem.knapsack.Examples.knapsack;
import static org.foresolve.problem.knapsack.Examples.solve;
import static org.foresolve.problem.knapsack.Examples.table;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontTooLargeException;
import org.foresolve.problem.Solver;
import org.foresolve.testkit.PublishedKnapsack;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks sizes beyond brute force, against published fronts and a table of the best cost for every load. */
class LargeKnapsackTest {
    private static final int QUICK_POINTS = 1000;

    static Stream<String> quickPublished() {
        return SharedData.rows("knapsack/index.csv").stream()
                .filter(row -> !"doubtful".equals(row.get("front_check")))
                .filter(row -> Integer.parseInt(row.get("items")) <= 50
                        || Integer.parseInt(row.get("front_size")) <= QUICK_POINTS)
                .map(row -> row.get("instance"));
    }

    @Test
    void frontsEqualThePublishedOnes() throws IOException {
        List<String> instances = quickPublished().toList();
        assertThat(instances).isNotEmpty();
        for (String name : instances) {
            PublishedKnapsack published = PublishedKnapsack.read(SharedData.file("knapsack/" + name));
            Front front = knapsack(published.weights(), published.capacities())
                    .newFrontSolver(FrontLimits.DEFAULT)
                    .front(published.costs());
            assertThat(front.points()).as(name).isDeepEqualTo(published.front());
        }
    }

    @ParameterizedTest
    @CsvSource({"500, 1, 1, 100, 6000, 1", "60, 2, 1, 12, 100, 2", "32, 2, 30, 80, 200, 3", "60, 1, 30, 80, 300, 10"})
    void correlatedValuesAreSolvedExactly(
            int items, int constraints, int lightest, int heaviest, int capacity, int seeds) {
        for (int seed = 0; seed < seeds; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            double[][] weights = table(constraints, items, item -> random.nextInt(lightest, heaviest));
            double[] capacities = table(1, constraints, constraint -> capacity)[0];
            Solver solver = knapsack(weights, capacities).newSolver();
            double[] weight = weights[0];
            List<IntToDoubleFunction> values = List.of(
                    item -> random.nextGaussian(),
                    item -> weight[item],
                    item -> weight[item] + 10,
                    item -> weight[item] - 10,
                    item -> weight[item] + 10 + random.nextDouble(),
                    item -> Math.sqrt(weight[item]),
                    item -> 3 * Math.ceil(weight[item] / 3));
            for (IntToDoubleFunction value : values) {
                double[] costs = table(1, items, item -> -value.applyAsDouble(item))[0];
                Decision found = solve(solver, costs);
                assertThat(Stream.of(weights).mapToDouble(found::dot)).allMatch(load -> load <= capacity);
                assertThat(found.dot(costs))
                        .isCloseTo(leastCost(weight, weights[constraints - 1], capacity, costs), within(1e-7));
            }
        }
    }

    @Test
    void anExplodingFrontIsRefusedAndEpsilonIsTheWayOut() {
        SplittableRandom random = new SplittableRandom(1);
        Knapsack knapsack = knapsack(table(1, 100, item -> random.nextInt(1, 1000)), 25_000);
        double[][] costs = table(4, 100, item -> -random.nextDouble());
        Duration minute = Duration.ofMinutes(1);
        assertThatThrownBy(() ->
                        knapsack.newFrontSolver(new FrontLimits(500, minute, 0)).front(costs))
                .isInstanceOf(FrontTooLargeException.class)
                .hasMessageContaining("--epsilon");
        assertThatThrownBy(() -> knapsack.newFrontSolver(new FrontLimits(100_000, Duration.ofNanos(1), 0))
                        .front(costs))
                .hasMessageContaining("seconds");
        assertThat(knapsack.newFrontSolver(new FrontLimits(500, minute, 0.05))
                        .front(costs)
                        .size())
                .isBetween(1, 500);
    }

    @SuppressWarnings("ReferenceEquality") // One constraint comes as the same row twice.
    private static double leastCost(double[] weights, double[] volumes, int capacity, double[] costs) {
        int space = weights == volumes ? 0 : capacity;
        double[][] least = new double[space + 1][capacity + 1];
        for (int item = 0; item < costs.length; item++) {
            int weight = (int) weights[item];
            int volume = space == 0 ? 0 : (int) volumes[item];
            for (int v = space; v >= volume; v--) {
                for (int w = capacity; w >= weight; w--) {
                    least[v][w] = Math.min(least[v][w], least[v - volume][w - weight] + costs[item]);
                }
            }
        }
        return least[space][capacity];
    }
}
