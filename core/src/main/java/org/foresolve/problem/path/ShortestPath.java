package org.foresolve.problem.path;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Solver;
import org.foresolve.support.Fields;
import org.foresolve.support.Names;

/**
 * Choose a route from a source to a target. There is one variable for each arc, and every decision is a simple path:
 * the empty one where the source is the target.
 *
 * <p>Where no cycle lies between the two ends, costs may have any sign. Otherwise {@link #newSolver()} counts negative
 * costs as 0, while fronts take them as they are and refuse a negative cycle. Self-loops are never taken, and do not
 * count as cycles.
 */
public final class ShortestPath implements GraphProblem {
    public static final String TYPE = "shortest-path";

    private static final String SOURCE = "source";
    private static final String TARGET = "target";

    final Corridor corridor;
    private final BitSet closed;

    /** Takes the names of two nodes, and refuses them if no route joins them. */
    public ShortestPath(Graph graph, String source, String target) {
        this(graph, source, target, new BitSet());
    }

    private ShortestPath(Graph graph, String source, String target, BitSet closed) {
        this.corridor = new Corridor(graph, node(graph, SOURCE, source), node(graph, TARGET, target), closed);
        this.closed = closed;
    }

    /** Restores what {@link #toFields()} stored. */
    public static ShortestPath from(Fields fields) {
        Graph graph = Graph.from(fields.child("graph"));
        BitSet closed = Graph.storedSet(fields, "closed", graph.arcs().size());
        return new ShortestPath(graph, fields.text(SOURCE), fields.text(TARGET), closed);
    }

    @Override
    public Graph graph() {
        return corridor.graph;
    }

    public String source() {
        return graph().nodes().get(corridor.source);
    }

    public String target() {
        return graph().nodes().get(corridor.target);
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public List<String> variables() {
        return graph().arcs();
    }

    @Override
    public Solver newSolver() {
        return RouteTree.of(corridor);
    }

    @Override
    public FrontSolver newFrontSolver(FrontLimits limits) {
        return new PathFrontSolver(corridor, limits);
    }

    @Override
    public boolean hasFixedCardinality() {
        // The empty trip stands in for those whose ends each instance names, and says nothing about them.
        return corridor.source != corridor.target && corridor.hasRoutesOfOneLength();
    }

    /** Takes the parameters {@code source} and {@code target}. */
    @Override
    public ShortestPath with(Map<String, String> parameters) {
        for (String name : parameters.keySet()) {
            if (!name.equals(SOURCE) && !name.equals(TARGET)) {
                throw Names.unknown("parameter", name, List.of(SOURCE, TARGET));
            }
        }
        return new ShortestPath(
                graph(), parameters.getOrDefault(SOURCE, source()), parameters.getOrDefault(TARGET, target()), closed);
    }

    @Override
    public ShortestPath without(BitSet unavailable) {
        BitSet allClosed = unavailable.get(0, size());
        allClosed.or(closed);
        return new ShortestPath(graph(), source(), target(), allClosed);
    }

    @Override
    public Fields toFields() {
        return new Fields()
                .put("graph", graph().toFields())
                .put(SOURCE, source())
                .put(TARGET, target())
                .put("closed", closed.stream().toArray());
    }

    private static int node(Graph graph, String role, String name) {
        int node = graph.indexOf(name);
        if (node < 0) {
            throw Names.unknown(role + " node", name, graph.nodes());
        }
        return node;
    }
}
