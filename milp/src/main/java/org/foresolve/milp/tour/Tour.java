package org.foresolve.milp.tour;

import java.util.BitSet;
import java.util.List;
import org.foresolve.milp.engine.CpSat;
import org.foresolve.milp.engine.IntegerFront;
import org.foresolve.milp.engine.SolveLimits;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Solver;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.GraphProblem;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/** Visit every node of a graph once, and return. There is one variable for each arc, and costs may have any sign. */
public final class Tour implements GraphProblem {
    public static final String TYPE = "tour";

    // Dynamic programming doubles its time with each city, and passes CP-SAT's at about this size.
    private static final int MOST_FOR_HELD_KARP = 16;
    private static final int MOST_QUICK = 13;

    private final Graph graph;
    private final BitSet closed;
    private final SolveLimits limits;

    /** Returns the problem that is solved to optimality. Self-loops are never taken. */
    public static Tour of(Graph graph) {
        return of(graph, SolveLimits.NONE);
    }

    /** Does the same with a gap and a time limit for each solve. Small tours need neither, and ignore them. */
    public static Tour of(Graph graph, SolveLimits limits) {
        return new Tour(graph, new BitSet(), limits);
    }

    /** Restores what {@link #toFields()} stored. */
    public static Tour from(Fields fields) {
        Graph graph = Graph.from(fields.child("graph"));
        return new Tour(graph, Graph.storedSet(fields, "closed", graph.arcs().size()), SolveLimits.from(fields));
    }

    private Tour(Graph graph, BitSet closed, SolveLimits limits) {
        this.graph = graph;
        this.closed = closed;
        this.limits = limits;
        BitSet left = new BitSet();
        BitSet entered = new BitSet();
        for (int arc = 0; arc < graph.arcs().size(); arc++) {
            if (graph.tail(arc) == graph.head(arc)) {
                closed.set(arc);
            } else if (!closed.get(arc)) {
                left.set(graph.tail(arc));
                entered.set(graph.head(arc));
            }
        }
        requireEveryCity(left, "leaves");
        requireEveryCity(entered, "enters");
    }

    @Override
    public Graph graph() {
        return graph;
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public List<String> variables() {
        return graph.arcs();
    }

    @Override
    public Solver newSolver() {
        if (cities() <= MOST_FOR_HELD_KARP) {
            return new HeldKarp(graph, closed);
        }
        CpSat circuit = CpSat.circuit(graph, closed);
        return (costs, decision) -> {
            if (!limits.solve(circuit, costs, decision)) {
                throw infeasible();
            }
        };
    }

    @Override
    public FrontSolver newFrontSolver(FrontLimits frontLimits) {
        if (cities() <= MOST_FOR_HELD_KARP) {
            return new SubsetFronts(graph, closed, frontLimits);
        }
        CpSat circuit = CpSat.circuit(graph, closed);
        return costs -> new IntegerFront(this, circuit, costs, limits, frontLimits)
                .search()
                .orElseThrow(Tour::infeasible);
    }

    @Override
    public boolean hasFixedCardinality() {
        return true;
    }

    @Override
    public boolean isSlow() {
        return cities() > MOST_QUICK;
    }

    @Override
    public Tour without(BitSet unavailable) {
        BitSet allClosed = unavailable.get(0, size());
        allClosed.or(closed);
        return new Tour(graph, allClosed, limits);
    }

    @Override
    public Fields toFields() {
        return limits.toFields()
                .put("graph", graph.toFields())
                .put("closed", closed.stream().toArray());
    }

    static InputException infeasible() {
        return infeasible("no round trip over the available arcs visits every city once");
    }

    private static InputException infeasible(String reason) {
        return new InputException("The tour is infeasible: " + reason + ". Arcs are one-way, so list both directions.");
    }

    private int cities() {
        return graph.nodes().size();
    }

    private void requireEveryCity(BitSet served, String verb) {
        int city = served.nextClearBit(0);
        if (city < cities()) {
            throw infeasible("no available arc " + verb + " '" + graph.nodes().get(city) + "'");
        }
    }
}
