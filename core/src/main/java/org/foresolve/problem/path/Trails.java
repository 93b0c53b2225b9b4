package org.foresolve.problem.path;

import java.util.Arrays;
import org.foresolve.pareto.Decision;

/** Partial routes from the source. Each is stored as its last arc and the trail before it, in eight bytes. */
final class Trails {
    /** The trail that has not left the source. */
    static final int START = 0;

    private final int source;
    private final int[] heads;
    private int[] lastArcs = new int[256];
    private int[] parents = new int[256];
    private int size = START + 1;

    // While a route is traced: its arcs from the target backward, and for each node how many of them follow it, plus 1.
    private final int[] traced;
    private final int[] marks;

    Trails(Corridor corridor) {
        this.source = corridor.source;
        this.heads = corridor.graph.outgoing().farEnds;
        this.traced = new int[corridor.graph.nodes().size()];
        this.marks = new int[traced.length];
    }

    void clear() {
        size = START + 1;
    }

    int size() {
        return size;
    }

    int extend(int trail, int arc) {
        if (size == parents.length) {
            lastArcs = Arrays.copyOf(lastArcs, size + size / 2);
            parents = Arrays.copyOf(parents, size + size / 2);
        }
        lastArcs[size] = arc;
        parents[size] = trail;
        return size++;
    }

    /** Returns the node at which the trail ends. */
    int end(int trail) {
        return trail == START ? source : heads[lastArcs[trail]];
    }

    /** Returns the trail's arcs, without any loop that it made. */
    Decision route(int trail) {
        int length = 0;
        for (int step = trail; step != START; step = parents[step]) {
            int node = end(step);
            int mark = marks[node];
            if (mark > 0 && mark <= length && heads[traced[mark - 1]] == node) {
                length = mark - 1;
            }
            traced[length++] = lastArcs[step];
            marks[node] = length;
        }
        return Decision.choosing(Arrays.copyOf(traced, length));
    }
}
