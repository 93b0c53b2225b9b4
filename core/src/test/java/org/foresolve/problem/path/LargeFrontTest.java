package org.foresolve.problem.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.pareto.Dominance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontTooLargeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fronts of graphs that are too large for their routes to be listed. */
class LargeFrontTest {
    private static final int SIDE = 12;

    private final SplittableRandom random = new SplittableRandom(2);

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 1_000_000})
    void sectorsOfAnySizeGiveTheFrontOfLabelCorrecting(int costRange) {
        for (int i = 0; i < 12; i++) {
            ShortestPath grid = twoWayGrid(SIDE);
            double[][] costs = drawCosts(grid, 2, costRange);
            if (i % 2 == 0) {
                // Objectives in conflict give long and flat fronts.
                Arrays.setAll(costs[1], arc -> costRange - costs[0][arc] + Math.floor(costs[1][arc] / 2));
            }
            Front expected = correctLabels(grid, costs);
            for (int affordableTrails : new int[] {0, 100, 1000}) {
                for (double divisor : new double[] {1, 100, 0x1p45}) {
                    Front front = new PathFrontSolver(grid.corridor, FrontLimits.DEFAULT, affordableTrails)
                            .front(BruteForceTest.divide(costs, divisor));

                    assertThat(Front.ofTotals(costs, front.decisions(), true).points())
                            .isDeepEqualTo(expected.points());
                    assertThat(front.size()).isEqualTo(expected.size());
                }
                double epsilon = random.nextDouble(0.001, 0.1);
                Front coarse = new PathFrontSolver(grid.corridor, limits(1000, epsilon), affordableTrails).front(costs);
                BruteForceTest.assertWithinFactor(coarse, expected, epsilon);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void moreObjectivesGiveTheFrontOfLabelCorrecting(int objectives) {
        ShortestPath grid = twoWayGrid(7);
        double[][] costs = drawCosts(grid, objectives, 20);
        Front expected = correctLabels(grid, costs);
        Front coarse = grid.newFrontSolver(limits(1000, 0.1)).front(costs);

        assertThat(grid.newFrontSolver(FrontLimits.DEFAULT).front(costs).points())
                .isDeepEqualTo(expected.points());
        BruteForceTest.assertWithinFactor(coarse, expected, 0.1);
        assertThat(coarse.size()).isLessThan(expected.size());
    }

    /** Hansen's chain (1980) has a point (t, 2^40 - 1 - t) for every whole t. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void explodingFrontIsRefusedButHasAnApproximation(boolean cheapArcsFirst) {
        int links = 40;
        int[] from = IntStream.range(0, 2 * links).map(arc -> 1 + arc / 2).toArray();
        int[] to = Arrays.stream(from).map(node -> node + 1).toArray();
        ShortestPath chain = new ShortestPath(Graph.numbered(from, to), "1", Integer.toString(links + 1));
        double[][] costs = new double[2][2 * links];
        for (int arc = 0; arc < 2 * links; arc++) {
            costs[arc % 2][arc] = Math.pow(2, cheapArcsFirst ? from[arc] - 1 : links - from[arc]);
        }

        assertThatThrownBy(() -> chain.newFrontSolver(limits(1000, 0)).front(costs))
                .isInstanceOf(FrontTooLargeException.class);
        double[][] points =
                chain.newFrontSolver(limits(1000, 0.02)).front(costs).points();
        double total = Math.pow(2, links) - 1;
        assertThat(new double[] {points[0][0], points[points.length - 1][1]}).containsOnly(0);
        for (int i = 1; i < points.length; i++) {
            // The last point that the right neighbour misses is one for which the left neighbour must stand.
            double missed = Math.ceil(points[i][0] / 1.02) - 1;
            assertThat(points[i - 1][1]).isLessThanOrEqualTo(1.02 * (total - missed));
        }
    }

    @Test
    void frontIsRefusedJustPastTheLimitOnPointsOrTime() {
        ShortestPath grid = twoWayGrid(30);
        double[][] costs = drawCosts(grid, 2, 10);
        int points = grid.newFrontSolver(FrontLimits.DEFAULT).front(costs).size();

        assertThat(grid.newFrontSolver(limits(points, 0)).front(costs).size()).isEqualTo(points);
        assertThatThrownBy(() -> grid.newFrontSolver(limits(points - 1, 0)).front(costs))
                .isInstanceOf(FrontTooLargeException.class);
        assertThatThrownBy(() -> grid.newFrontSolver(new FrontLimits(points, Duration.ofNanos(1), 0))
                        .front(costs))
                .hasMessageContaining("seconds");
    }

    private static FrontLimits limits(int points, double epsilon) {
        return new FrontLimits(points, FrontLimits.DEFAULT.time(), epsilon);
    }

    private double[][] drawCosts(ShortestPath problem, int objectives, int range) {
        return Stream.generate(() ->
                        random.ints(problem.size(), 0, range).asDoubleStream().toArray())
                .limit(objectives)
                .toArray(double[][]::new);
    }

    private static ShortestPath twoWayGrid(int side) {
        List<String> from = new ArrayList<>();
        List<String> to = new ArrayList<>();
        for (int line = 0; line < side; line++) {
            for (int step = 1; step < side; step++) {
                from.addAll(List.of(line + "," + (step - 1), (step - 1) + "," + line));
                to.addAll(List.of(line + "," + step, step + "," + line));
            }
        }
        List<String> oneWayFrom = List.copyOf(from);
        from.addAll(to);
        to.addAll(oneWayFrom);
        return new ShortestPath(Graph.of(from, to), "0,0", (side - 1) + "," + (side - 1));
    }

    /** Passes every node's non-dominated totals along every arc until nothing changes. */
    private static Front correctLabels(ShortestPath problem, double[][] costs) {
        Graph graph = problem.graph();
        double[][][] labels = new double[graph.nodes().size()][0][];
        labels[graph.indexOf(problem.source())] = new double[1][costs.length];
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int arc = 0; arc < problem.size(); arc++) {
                double[][] known = labels[graph.head(arc)];
                double[][] all = Stream.concat(Stream.of(known), extend(labels[graph.tail(arc)], costs, arc))
                        .toArray(double[][]::new);
                labels[graph.head(arc)] = Arrays.stream(Dominance.nonDominated(all))
                        .mapToObj(kept -> all[kept])
                        .toArray(double[][]::new);
                changed |= !Arrays.deepEquals(known, labels[graph.head(arc)]);
            }
        }
        return new Front(labels[graph.indexOf(problem.target())], List.of(), true);
    }

    private static Stream<double[]> extend(double[][] labels, double[][] costs, int arc) {
        return Stream.of(labels)
                .map(label -> IntStream.range(0, costs.length)
                        .mapToDouble(objective -> label[objective] + costs[objective][arc])
                        .toArray());
    }
}
