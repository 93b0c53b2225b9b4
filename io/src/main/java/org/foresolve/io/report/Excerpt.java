package org.foresolve.io.report;

import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.foresolve.io.result.Json;
import org.foresolve.problem.path.Graph;

/** The part of a graph that a page draws: all of a small one, and of a large one what lies near the routes. */
final class Excerpt {
    private static final int MOST_STREETS = 8000;
    /** Without coordinates the page lays the graph out itself, and more than this makes a tangle. */
    private static final int MOST_TO_LAY_OUT = 1500;

    private static final int MOST_HOPS = 40;
    /** With more arcs than this for each node, as in a complete graph, drawing them would hide the routes. */
    private static final int MOST_ARCS_PER_NODE = 8;
    /** Places are rounded to this many steps along the longer side. */
    private static final int STEPS = 100_000;

    private final Graph graph;
    private final Map<Integer, Integer> numbers = new LinkedHashMap<>();
    private final Set<List<Integer>> streets = new LinkedHashSet<>();
    private final boolean dense;
    private final boolean cut;

    Excerpt(Graph graph, BitSet routes) {
        this.graph = graph;
        int nodes = graph.nodes().size();
        int arcs = graph.arcs().size();
        dense = arcs > (long) MOST_ARCS_PER_NODE * nodes || (nodes > 3 && arcs >= nodes * (nodes - 1L));
        routes.stream().forEach(this::pave);
        int most = graph.hasCoordinates() ? MOST_STREETS : MOST_TO_LAY_OUT;
        cut = !dense && arcs > most;
        if (!dense) {
            widen(most);
        }
    }

    /** Returns the page's numbers for an arc's tail and head. */
    List<Integer> ends(int arc) {
        return List.of(number(graph.tail(arc)), number(graph.head(arc)));
    }

    Map<String, Object> toJson() {
        Map<String, Object> json = Json.object(
                "nodes",
                numbers.keySet().stream().map(graph.nodes()::get).toList(),
                "streets",
                dense ? List.of() : List.copyOf(streets),
                "dense",
                dense,
                "cut",
                cut);
        if (graph.hasCoordinates()) {
            json.put("places", places());
        }
        return json;
    }

    /** Adds streets hop by hop. Each hop is one pass over the arcs, which spares a huge graph an index. */
    private void widen(int most) {
        int arcs = graph.arcs().size();

        BitSet taken = new BitSet();
        int before = -1;
        for (int hop = 0; hop < MOST_HOPS && before < streets.size() && streets.size() < most; hop++) {
            before = streets.size();
            BitSet reached = new BitSet();
            numbers.keySet().forEach(reached::set);
            for (int arc = 0; arc < arcs && streets.size() < most; arc++) {
                if ((!cut || reached.get(graph.tail(arc)) || reached.get(graph.head(arc))) && !taken.get(arc)) {
                    taken.set(arc);
                    pave(arc);
                }
            }
        }
    }

    /** Adds an arc's street, which both of its directions share. */
    private void pave(int arc) {
        streets.add(ends(arc).stream().sorted().toList());
    }

    private int number(int node) {
        return numbers.computeIfAbsent(node, unnumbered -> numbers.size());
    }

    private List<List<Long>> places() {
        DoubleSummaryStatistics xs =
                numbers.keySet().stream().mapToDouble(graph::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                numbers.keySet().stream().mapToDouble(graph::y).summaryStatistics();
        double step = Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()) / STEPS;
        // A page's y runs downwards.
        return numbers.keySet().stream()
                .map(node -> List.of(
                        Math.round((graph.x(node) - xs.getMin()) / step),
                        Math.round((ys.getMax() - graph.y(node)) / step)))
                .toList();
    }
}
