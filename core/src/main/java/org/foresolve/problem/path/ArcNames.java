package org.foresolve.problem.path;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** The names {@code from>to}, {@code from>to#2} and so on, made when they are asked for. */
final class ArcNames extends AbstractList<String> implements RandomAccess {
    private final List<String> nodes;
    private final Adjacency outgoing;
    private final int[] tails;
    private final int[] earlierParallels;

    ArcNames(List<String> nodes, Adjacency outgoing) {
        this.nodes = nodes;
        this.outgoing = outgoing;
        this.tails = new int[outgoing.arcs.length];
        this.earlierParallels = new int[outgoing.arcs.length];
        int[] arcsInto = new int[nodes.size()];
        for (int tail = 0; tail < arcsInto.length; tail++) {
            countParallels(tail, arcsInto);
        }
    }

    private void countParallels(int tail, int[] arcsInto) {
        for (int slot = outgoing.first[tail]; slot < outgoing.first[tail + 1]; slot++) {
            int arc = outgoing.arcs[slot];
            tails[arc] = tail;
            earlierParallels[arc] = arcsInto[outgoing.farEnds[arc]]++;
        }
        for (int slot = outgoing.first[tail]; slot < outgoing.first[tail + 1]; slot++) {
            arcsInto[outgoing.farEnds[outgoing.arcs[slot]]] = 0;
        }
    }

    @Override
    public String get(int arc) {
        String name = nodes.get(tails[arc]) + ">" + nodes.get(outgoing.farEnds[arc]);
        return earlierParallels[arc] == 0 ? name : name + "#" + (earlierParallels[arc] + 1);
    }

    @Override
    public int size() {
        return tails.length;
    }
}
