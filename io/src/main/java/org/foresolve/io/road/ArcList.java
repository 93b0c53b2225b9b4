package org.foresolve.io.road;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.foresolve.problem.path.Graph;

/** The arcs of a file as they are read. Memory follows the arcs that are there, whatever a header promises. */
final class ArcList {
    private static final int MOST_ARCS = 100_000_000;
    private static final int FIRST_CAPACITY = 1024;

    private int[] from = new int[FIRST_CAPACITY];
    private int[] to = new int[FIRST_CAPACITY];
    private final double[][] columns;
    private int size;

    ArcList(int columnCount) {
        this.columns = new double[columnCount][FIRST_CAPACITY];
    }

    void add(Words words, int start, int end) {
        requireWithinLimit(words, size + 1);
        if (size == from.length) {
            grow();
        }
        from[size] = start;
        to[size++] = end;
    }

    void set(int column, int arc, double value) {
        columns[column][arc] = value;
    }

    int size() {
        return size;
    }

    int from(int arc) {
        return from[arc];
    }

    int to(int arc) {
        return to[arc];
    }

    static void requireWithinLimit(Words words, int arcs) {
        if (arcs > MOST_ARCS) {
            throw words.error("A network may have at most " + MOST_ARCS + " arcs, not " + arcs + ". Use a part of it.");
        }
    }

    /** Refuses a file that has ended with no arcs, or with another number than its header states. */
    static void requireCount(Words words, int found, int stated) {
        if (found != stated) {
            throw words.error("The file ends after " + found + " arcs, but its header states " + stated
                    + ". Check that the file is whole, or correct the header.");
        }
        if (found == 0) {
            throw words.error("The file has no arcs. Add at least one.");
        }
    }

    RoadNetwork toNetwork(Collection<String> columnNames) {
        Map<String, double[]> named = new LinkedHashMap<>();
        for (String name : columnNames) {
            named.put(name, Arrays.copyOf(columns[named.size()], size));
        }
        return new RoadNetwork(Graph.numbered(Arrays.copyOf(from, size), Arrays.copyOf(to, size)), named);
    }

    private void grow() {
        from = Arrays.copyOf(from, 2 * size);
        to = Arrays.copyOf(to, 2 * size);
        for (int column = 0; column < columns.length; column++) {
            columns[column] = Arrays.copyOf(columns[column], 2 * size);
        }
    }
}
