package org.foresolve.problem.path;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The names {@code from>to}, {@code from>to#2} and so on, made when they are first asked for. */
final class ArcNames extends AbstractList<String> implements RandomAccess {
    private final List<String> nodes;
    private final Adjacency outgoing;
    private final int[] tails;
    private final int[] earlierParallels;
    // Threads may race to make a name, which is harmless: strings are immutable.
    private final @Nullable String[] names;

    ArcNames(List<String> nodes, Adjacency outgoing) {
        this.nodes = nodes;
        this.outgoing = outgoing;
        this.tails = new int[outgoing.arcs.length];
        this.earlierParallels = new int[outgoing.arcs.length];
        this.names = new String[outgoing.arcs.length];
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
        String name = names[arc];
        if (name == null) {
            String ends = nodes.get(tails[arc]) + ">" + nodes.get(outgoing.farEnds[arc]);
            name = earlierParallels[arc] == 0 ? ends : ends + "#" + (earlierParallels[arc] + 1);
            names[arc] = name;
        }
        return name;
    }

    @Override
    public int size() {
        return tails.length;
    }
}
