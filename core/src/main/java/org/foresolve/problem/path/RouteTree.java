package org.foresolve.problem.path;

import java.util.Arrays;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Solver;

/** The cheapest route from each node of a corridor to its target, as last grown for some costs. */
abstract class RouteTree implements Solver {
    final Corridor corridor;

    /** The cost from each node to the target. */
    final double[] distances;

    /** The first arc of each node's route. */
    final int[] nextArcs;

    final int[] tails;
    final int[] heads;

    RouteTree(Corridor corridor) {
        this.corridor = corridor;
        this.distances = new double[corridor.graph.nodes().size()];
        this.nextArcs = new int[distances.length];
        this.tails = corridor.graph.incoming().farEnds;
        this.heads = corridor.graph.outgoing().farEnds;
    }

    static RouteTree of(Corridor corridor) {
        int[] sorted = corridor.arcsFromTarget;
        return sorted == null ? new DijkstraTree(corridor) : new AcyclicTree(corridor, sorted);
    }

    /** Finds every node's route. Costs below {@link #costFloor()} count as that. */
    abstract void grow(double[] costs);

    /** Finds the source's route at least. */
    void growToSource(double[] costs) {
        grow(costs);
    }

    @Override
    public final void minimize(double[] costs, double[] decision) {
        growToSource(costs);
        copyRouteTo(decision);
    }

    final void copyRouteTo(double[] decision) {
        Arrays.fill(decision, 0);
        for (int node = corridor.source; node != corridor.target; node = heads[nextArcs[node]]) {
            decision[nextArcs[node]] = 1;
        }
    }

    /** Returns the source's route. */
    final Decision route() {
        int length = 0;
        for (int node = corridor.source; node != corridor.target; node = heads[nextArcs[node]]) {
            length++;
        }
        int[] arcs = new int[length];
        for (int step = 0, node = corridor.source; step < length; node = heads[arcs[step++]]) {
            arcs[step] = nextArcs[node];
        }
        return Decision.choosing(arcs);
    }
}
