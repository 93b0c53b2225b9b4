package org.foresolve.problem.path;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.foresolve.pareto.Decision;
import org.foresolve.support.InputException;

/** A small random trip, with every simple path of it listed by depth-first search. */
record RandomTrip(ShortestPath problem, List<Decision> routes, boolean acyclic) {
    /** Draws a graph with parallel arcs, self-loops, zones and closed arcs, and two ends that a route joins. */
    static RandomTrip draw(SplittableRandom random) {
        while (true) {
            boolean acyclic = random.nextInt(3) == 0;
            Graph graph = drawGraph(random, acyclic);
            int source = graph.tail(random.nextInt(graph.arcs().size()));
            int target = graph.head(random.nextInt(graph.arcs().size()));
            BitSet closed = drawSet(random, graph.arcs().size());
            List<Decision> routes = new ArrayList<>();
            walk(graph, closed, source, target, new BitSet(), new ArrayDeque<>(), routes);
            Supplier<ShortestPath> problem = () -> new ShortestPath(
                            graph, graph.nodes().get(0), graph.nodes().get(0))
                    .without(closed)
                    .with(Map.of(
                            "source", graph.nodes().get(source),
                            "target", graph.nodes().get(target)));
            if (!routes.isEmpty()) {
                return new RandomTrip(problem.get(), routes, acyclic);
            }
            assertThatThrownBy(problem::get).isInstanceOf(InputException.class).hasMessageContaining("No route");
        }
    }

    /** Draws whole costs with many ties. Some are negative, but no cycle is. */
    double[] drawCosts(SplittableRandom random) {
        Graph graph = problem.graph();
        int range = random.nextBoolean() ? 3 : 30;
        int[] potentials = random.ints(graph.nodes().size(), 0, random.nextBoolean() ? 1 : range)
                .toArray();
        int shift = acyclic ? random.nextInt(range) : 0;
        return IntStream.range(0, problem.size())
                .mapToDouble(arc ->
                        random.nextInt(range) - shift + potentials[graph.head(arc)] - potentials[graph.tail(arc)])
                .toArray();
    }

    private static Graph drawGraph(SplittableRandom random, boolean acyclic) {
        int nodes = random.nextInt(2, 10);
        int[] from = random.ints(random.nextInt(1, 4 * nodes), 1, nodes + 1).toArray();
        int[] to = Arrays.stream(from)
                .map(tail -> random.nextInt(acyclic ? tail : 1, nodes + 1))
                .toArray();
        Graph graph = random.nextBoolean() ? Graph.numbered(from, to) : Graph.of(names(from), names(to));
        return graph.withZones(drawSet(random, graph.nodes().size()));
    }

    private static List<String> names(int[] nodes) {
        return Arrays.stream(nodes).mapToObj(node -> "n" + node).toList();
    }

    private static BitSet drawSet(SplittableRandom random, int size) {
        BitSet set = new BitSet();
        random.ints(random.nextInt(3), 0, size).forEach(set::set);
        return set;
    }

    private static void walk(
            Graph graph, BitSet closed, int node, int target, BitSet seen, Deque<Integer> arcs, List<Decision> routes) {
        if (node == target) {
            routes.add(Decision.choosing(arcs.stream().mapToInt(arc -> arc).toArray()));
        } else if (arcs.isEmpty() || !graph.isZone(node)) {
            seen.set(node);
            for (int arc = 0; arc < graph.arcs().size(); arc++) {
                if (graph.tail(arc) == node && !closed.get(arc) && !seen.get(graph.head(arc))) {
                    arcs.push(arc);
                    walk(graph, closed, graph.head(arc), target, seen, arcs, routes);
                    arcs.pop();
                }
            }
            seen.clear(node);
        }
    }
}
