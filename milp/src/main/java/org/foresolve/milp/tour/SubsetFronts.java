package org.foresolve.milp.tour;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.milp.engine.Grid;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.jspecify.annotations.Nullable;

/** Fronts of small tours, as fronts of routes through the states of {@link HeldKarp}: a set visited, and its last city. */
final class SubsetFronts implements FrontSolver {
    private static final int START = 1;
    private static final int FINISH = 2;

    private final Graph graph;
    private final BitSet closed;
    private final FrontLimits limits;
    private final HeldKarp optimum;
    private @Nullable FrontSolver routes;
    private int[] arcOfStep = {};

    SubsetFronts(Graph graph, BitSet closed, FrontLimits limits) {
        this.graph = graph;
        this.closed = closed;
        this.limits = limits;
        optimum = new HeldKarp(graph, closed);
    }

    @Override
    public Front front(double[][] costs) {
        if (costs.length == 1) {
            return Front.ofTotals(costs, List.of(shortest(costs[0])), true);
        }
        if (routes == null) {
            routes = unfold().newFrontSolver(limits);
        }
        double[][] stepCosts = new double[costs.length][arcOfStep.length];
        for (int objective = 0; objective < costs.length; objective++) {
            // Whole numbers add up alike in any order, so a tour and its reverse make one point where they should.
            long[] units = Grid.of(costs[objective], arc -> 1).units();
            Arrays.setAll(stepCosts[objective], step -> (double) units[arcOfStep[step]]);
        }
        Front front = routes.front(stepCosts);
        return Front.ofTotals(costs, front.decisions().stream().map(this::tour).toList(), front.exact());
    }

    private Decision shortest(double[] costs) {
        double[] decision = new double[costs.length];
        optimum.minimize(costs, decision);
        return Decision.of(decision);
    }

    private Decision tour(Decision route) {
        int[] arcs = new int[route.size()];
        Arrays.setAll(arcs, step -> arcOfStep[route.variable(step)]);
        return Decision.choosing(arcs);
    }

    private ShortestPath unfold() {
        // Refuses a graph without a tour, in a tour's words.
        shortest(new double[graph.arcs().size()]);
        int home = graph.nodes().size() - 1;
        int everyCity = (1 << home) - 1;
        IntStream.Builder from = IntStream.builder();
        IntStream.Builder to = IntStream.builder();
        IntStream.Builder arcs = IntStream.builder();
        for (int set = 0; set <= everyCity; set++) {
            int ends = set == 0 ? 1 << home : set;
            int next = set == everyCity ? 1 << home : everyCity ^ set;
            for (int arc = closed.nextClearBit(0); arc < graph.arcs().size(); arc = closed.nextClearBit(arc + 1)) {
                int tail = graph.tail(arc);
                int head = graph.head(arc);
                if ((ends >> tail & next >> head & 1) != 0) {
                    from.add(tail == home ? START : state(set, tail, home));
                    to.add(head == home ? FINISH : state(set | 1 << head, head, home));
                    arcs.add(arc);
                }
            }
        }
        arcOfStep = arcs.build().toArray();
        Graph states = Graph.numbered(from.build().toArray(), to.build().toArray());
        return new ShortestPath(states, Integer.toString(START), Integer.toString(FINISH));
    }

    private static int state(int set, int last, int home) {
        return FINISH + 1 + set * home + last;
    }
}
