package org.foresolve.problem.path;

/** A graph's arcs, grouped by the node at one of their ends and otherwise in their own order. */
final class Adjacency {
    /** A node's arcs fill the slots from {@code first[node]} up to {@code first[node + 1]}. */
    final int[] first;

    /** The arc in each slot. */
    final int[] arcs;

    /** For each arc, the node at its other end. */
    final int[] farEnds;

    Adjacency(int nodes, int[] nearEnds, int[] farEnds) {
        this.first = new int[nodes + 1];
        this.arcs = new int[nearEnds.length];
        this.farEnds = farEnds;
        for (int node : nearEnds) {
            first[node]++;
        }
        for (int node = 0; node < nodes; node++) {
            first[node + 1] += first[node];
        }
        for (int arc = arcs.length - 1; arc >= 0; arc--) {
            arcs[--first[nearEnds[arc]]] = arc;
        }
    }
}
