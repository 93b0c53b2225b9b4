package org.foresolve.problem.path;

import java.util.Arrays;
import java.util.BitSet;
import org.foresolve.support.InputException;
import org.jspecify.annotations.Nullable;

/**
 * The part of a graph that matters to one trip: the open arcs that lie on some walk from its source to its target
 * through no zone. Self-loops are left out, since no route takes one.
 */
final class Corridor {
    final Graph graph;
    final int source;
    final int target;

    /** Whether each of the graph's arcs is in the corridor. */
    final boolean[] includes;

    /** The corridor's arcs, grouped by tail, each after all that can follow it on a route; or null if they form a cycle. */
    final int @Nullable [] arcsFromTarget;

    Corridor(Graph graph, int source, int target, BitSet closed) {
        this.graph = graph;
        this.source = source;
        this.target = target;
        boolean[] open = new boolean[graph.arcs().size()];
        Arrays.fill(open, true);
        for (int arc = closed.nextSetBit(0); arc >= 0; arc = closed.nextSetBit(arc + 1)) {
            open[arc] = false;
        }
        Flood forward = new Flood(graph, graph.outgoing(), open, source, target);
        if (!forward.reached[target]) {
            throw unreachable(closed);
        }
        Flood backward = new Flood(graph, graph.incoming(), forward.crossed, target, source);
        this.includes = backward.crossed;
        this.arcsFromTarget = sortFromTarget(backward.crossings, backward.crossedCount);
    }

    /** Returns whether the corridor is acyclic, and all its routes have equally many arcs. */
    boolean hasRoutesOfOneLength() {
        if (arcsFromTarget == null) {
            return false;
        }
        int[] arcsToGo = new int[graph.nodes().size()];
        for (int arc : arcsFromTarget) {
            int length = arcsToGo[graph.head(arc)] + 1;
            if (arcsToGo[graph.tail(arc)] != 0 && arcsToGo[graph.tail(arc)] != length) {
                return false;
            }
            arcsToGo[graph.tail(arc)] = length;
        }
        return true;
    }

    /** Sorts topologically: the arcs out of a node are listed once those out of all their heads are. */
    private int @Nullable [] sortFromTarget(int[] unsettledArcsOut, int arcCount) {
        if (unsettledArcsOut[target] > 0) {
            return null;
        }
        int[] arrivals = new int[arcCount];
        int[] sorted = new int[arcCount];
        int arrived = listArcs(graph.incoming(), target, arrivals, 0);
        int listed = 0;
        for (int next = 0; next < arrived; next++) {
            int tail = graph.tail(arrivals[next]);
            if (--unsettledArcsOut[tail] == 0) {
                arrived = listArcs(graph.incoming(), tail, arrivals, arrived);
                listed = listArcs(graph.outgoing(), tail, sorted, listed);
            }
        }
        return listed == arcCount ? sorted : null;
    }

    private int listArcs(Adjacency adjacency, int node, int[] list, int size) {
        for (int slot = adjacency.first[node]; slot < adjacency.first[node + 1]; slot++) {
            if (includes[adjacency.arcs[slot]]) {
                list[size++] = adjacency.arcs[slot];
            }
        }
        return size;
    }

    private InputException unreachable(BitSet closed) {
        return new InputException("No route leads from '" + graph.nodes().get(source) + "' to '"
                + graph.nodes().get(target) + "'"
                + (closed.isEmpty() ? "" : " while " + closed.cardinality() + " of the arcs are unavailable")
                + ". Check the two ends and the arcs: an arc goes one way, so a two-way road needs two.");
    }

    /** A breadth-first search along open arcs, which enters no zone but its goal and leaves none but its start. */
    private static final class Flood {
        final boolean[] reached;
        final boolean[] crossed;
        // For each node, how many crossed arcs led to it.
        final int[] crossings;
        int crossedCount;

        private final Graph graph;
        private final Adjacency adjacency;
        private final boolean[] open;
        private final int[] queue;
        private int queued;

        Flood(Graph graph, Adjacency adjacency, boolean[] open, int start, int goal) {
            this.graph = graph;
            this.adjacency = adjacency;
            this.open = open;
            this.reached = new boolean[graph.nodes().size()];
            this.crossed = new boolean[open.length];
            this.crossings = new int[reached.length];
            this.queue = new int[reached.length];
            reached[start] = true;
            leave(start, goal);
            for (int next = 0; next < queued; next++) {
                if (!graph.isZone(queue[next])) {
                    leave(queue[next], goal);
                }
            }
        }

        private void leave(int node, int goal) {
            for (int slot = adjacency.first[node]; slot < adjacency.first[node + 1]; slot++) {
                int arc = adjacency.arcs[slot];
                int neighbour = adjacency.farEnds[arc];
                if (open[arc] && neighbour != node && (neighbour == goal || !graph.isZone(neighbour))) {
                    crossed[arc] = true;
                    crossedCount++;
                    crossings[neighbour]++;
                    if (!reached[neighbour]) {
                        reached[neighbour] = true;
                        queue[queued++] = neighbour;
                    }
                }
            }
        }
    }
}
