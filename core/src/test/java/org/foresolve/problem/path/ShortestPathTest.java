package org.foresolve.problem.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.Stream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;
import org.junit.jupiter.api.Test;

class ShortestPathTest {
    // The arcs 2>3 and 3>2 form a cycle.
    private final ShortestPath looped = new ShortestPath(graph("0>1", "1>2", "2>3", "3>2", "0>2", "3>1"), "0", "1");

    @Test
    void negativeSurrogateCycleAddsNoLoopToTheRoute() {
        double[] truth = {1, 5, 3, 3, 5, 5};
        double[] predicted = {1, 5, 1, 1, 5, 5};
        double[] surrogate = new double[truth.length];
        Arrays.setAll(surrogate, arc -> 2 * predicted[arc] - truth[arc]);
        Solver solver = looped.newSolver();

        assertThat(solver.costFloor()).isZero();
        assertThat(BruteForceTest.solve(solver, surrogate)).isEqualTo(Decision.choosing(0));
    }

    @Test
    void trueNegativeCycleIsRefusedByName() {
        double[] fine = {1, 5, 3, 3, 5, 5};
        double[] negative = {1, 5, -2, 1, 5, 5};

        for (double[][] costs : new double[][][] {{negative}, {fine, negative}, {fine, fine, negative}}) {
            assertThatThrownBy(() -> front(looped, costs))
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll("negative cycle", "2>3", "3>2");
        }
    }

    @Test
    void cycleThatOnlyRoundingMakesNegativeIsAccepted() {
        ShortestPath problem = new ShortestPath(graph("a>b", "b>c", "c>a"), "a", "c");

        assertThat(front(problem, new double[][] {{-0.1, -0.2, 0.3}}).decisions())
                .containsExactly(Decision.choosing(0, 1));
    }

    @Test
    void closingTheCycleLiftsTheFloor() {
        BitSet closed = new BitSet();
        closed.set(1);
        closed.set(3);
        Solver solver = looped.without(closed).newSolver();

        assertThat(solver.costFloor()).isNegative();
        assertThat(BruteForceTest.solve(solver, 0, -9, -3, -9, 1, 1)).isEqualTo(Decision.choosing(2, 4, 5));
    }

    @Test
    void infiniteTrueCostsAreRefused() {
        assertThatThrownBy(() -> front(looped, new double[][] {{1, 1, Double.POSITIVE_INFINITY, 1, 1, 1}}))
                .hasMessageContaining("finite costs");
    }

    @Test
    void impossibleTripsAreExplained() {
        BitSet closed = new BitSet();
        closed.set(0);
        closed.set(4);

        assertThatThrownBy(() -> looped.without(closed))
                .hasMessageContaining("No route leads from '0' to '1' while 2 of the arcs are unavailable");
        assertThatThrownBy(() -> looped.with(Map.of("target", "7"))).hasMessageContaining("Unknown target node '7'");
        assertThatThrownBy(() -> looped.with(Map.of("sorce", "1"))).hasMessageContaining("Did you mean 'source'?");
    }

    @Test
    void numberedNodesKeepTheirNamesHoweverSparse() {
        for (int far : new int[] {2, 0, Integer.MAX_VALUE}) {
            Graph graph = Graph.from(Graph.numbered(new int[] {1, 1, far}, new int[] {far, far, 1})
                    .toFields());

            assertThat(graph.arcs()).containsExactly("1>" + far, "1>" + far + "#2", far + ">1");
            assertThat(graph.nodes()).hasSize(2);
            assertThat(graph.indexOf("01")).isNegative();
        }
    }

    @Test
    void damagedStorageIsRefused() {
        assertThatThrownBy(() -> ShortestPath.from(looped.toFields().put("closed", new int[] {6})))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged");
    }

    private static Front front(ShortestPath problem, double[][] costs) {
        return problem.newFrontSolver(FrontLimits.DEFAULT).front(costs);
    }

    private static Graph graph(String... arcs) {
        return Graph.of(
                Stream.of(arcs).map(arc -> arc.substring(0, 1)).toList(),
                Stream.of(arcs).map(arc -> arc.substring(2)).toList());
    }
}
