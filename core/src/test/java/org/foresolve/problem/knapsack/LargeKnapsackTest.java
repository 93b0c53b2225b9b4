package org.foresolve.problem.knapsack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.foresolve.problem.knapsack.Examples.knapsack;
import static org.foresolve.problem.knapsack.Examples.names;
import static org.foresolve.problem.knapsack.Examples.solve;
import static org.foresolve.problem.knapsack.Examples.table;
import static org.foresolve.problem.knapsack.Examples.withEpsilon;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Dominance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.FrontTooLargeException;
import org.foresolve.problem.Solver;
import org.foresolve.problem.select.Select;
import org.foresolve.testkit.PublishedKnapsack;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks sizes beyond brute force, against published fronts and a table of the best cost for every load. */
class LargeKnapsackTest {
    @Test
    void frontsEqualThePublishedOnes() throws IOException {
        List<String> instances = SharedData.rows("knapsack/index.csv").stream()
                .filter(row -> !"doubtful".equals(row.get("front_check")))
                .map(row -> row.get("instance"))
                .toList();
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

    @ParameterizedTest
    @CsvSource({"0, 0, 100", "0, -1, 10", "1, 0, 1", "1, -1, 10"})
    void frontsOfCorrelatedValuesEqualATableOfFrontsByLoad(int perWeight, int perRival, int noise) {
        SplittableRandom random = new SplittableRandom(1);
        double[] weights = table(1, 90, item -> random.nextInt(1, 9))[0];
        double[] first = table(1, 90, item -> -random.nextInt(100))[0];
        double[] second = table(
                1,
                90,
                item -> -10 * perWeight * weights[item] + perRival * (first[item] + 100) - random.nextInt(noise) - 5)[
                0];
        double[][] costs = {first, second};
        FrontSolver solver = knapsack(new double[][] {weights}, 60).newFrontSolver(FrontLimits.DEFAULT);
        assertThat(solver.front(costs).points()).isDeepEqualTo(frontByLoad(weights, 60, costs, true));
    }

    @ParameterizedTest
    @ValueSource(ints = {48, 96})
    void energyFrontsEqualATableOfFrontsByCount(int slots) {
        List<Map<String, String>> rows = SharedData.rows("energy/icon.csv");
        FrontSolver solver = new Select(names(slots), 12).newFrontSolver(FrontLimits.DEFAULT);
        for (int start = 0; start < rows.size() - slots; start += 50 * 48) {
            List<Map<String, String>> day = rows.subList(start, start + slots);
            double[][] cents = Stream.of("price", "co2")
                    .map(column -> day.stream()
                            .mapToDouble(row -> Math.rint(100 * Double.parseDouble(row.get(column))))
                            .toArray())
                    .toArray(double[][]::new);
            assertThat(solver.front(cents).points())
                    .isDeepEqualTo(frontByLoad(table(1, slots, slot -> 1)[0], 12, cents, false));
        }
    }

    @Test
    @Timeout(60)
    void epsilonRescuesAFrontThatHoldsEveryDecision() {
        double[] shares = new SplittableRandom(1).doubles(48).toArray();
        double[][] costs = {shares, table(1, 48, item -> 1 - shares[item])[0]};
        Select select = new Select(names(48), 12);
        assertThatThrownBy(() -> select.newFrontSolver(new FrontLimits(5000, Duration.ofMinutes(1), 0))
                        .front(costs))
                .hasMessageContaining("more than 5000 points");
        double[][] points =
                select.newFrontSolver(withEpsilon(0.05)).front(costs).points();
        assertThat(points[0][0])
                .isLessThanOrEqualTo(
                        1.05 * DoubleStream.of(shares).sorted().limit(12).sum());
        assertThat(points.length).isLessThan(200);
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

    private static double[][] frontByLoad(double[] weights, int capacity, double[][] costs, boolean mayLeaveRoom) {
        double[][][] fronts = new double[capacity + 1][][];
        Arrays.setAll(fronts, load -> new double[load == 0 || mayLeaveRoom ? 1 : 0][2]);
        for (int item = 0; item < weights.length; item++) {
            for (int load = capacity; load >= weights[item]; load--) {
                List<double[]> candidates = new ArrayList<>(List.of(fronts[load]));
                for (double[] point : fronts[load - (int) weights[item]]) {
                    candidates.add(new double[] {point[0] + costs[0][item], point[1] + costs[1][item]});
                }
                fronts[load] = IntStream.of(Dominance.nonDominated(candidates.toArray(double[][]::new)))
                        .mapToObj(candidates::get)
                        .toArray(double[][]::new);
            }
        }
        return fronts[capacity];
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
