package org.foresolve.problem.assignment;

import java.util.Arrays;

/** The state of Dijkstra's search over columns. Its callers' bounds keep the frontier short enough to scan. */
final class ColumnQueue {
    final double[] distances;
    // The variable by which each column was reached.
    final int[] arrivals;
    // The settled columns, then the frontier.
    final int[] reached;
    int settled;

    private int size;

    ColumnQueue(int columns) {
        distances = new double[columns];
        arrivals = new int[columns];
        reached = new int[columns];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
    }

    void clear() {
        for (int i = 0; i < size; i++) {
            distances[reached[i]] = Double.POSITIVE_INFINITY;
        }
        size = 0;
        settled = 0;
    }

    /** Takes a distance that is no less than that of the last settled column. */
    void offer(int column, double distance, int arrival) {
        if (distance < distances[column]) {
            if (distances[column] == Double.POSITIVE_INFINITY) {
                reached[size++] = column;
            }
            distances[column] = distance;
            arrivals[column] = arrival;
        }
    }

    /** Settles and returns the nearest column of the frontier, unless none is nearer than the bound. */
    int settle(double bound) {
        int nearest = Pairs.NONE;
        double least = bound;
        for (int i = settled; i < size; i++) {
            if (distances[reached[i]] < least) {
                least = distances[reached[i]];
                nearest = i;
            }
        }
        if (nearest == Pairs.NONE) {
            return Pairs.NONE;
        }
        int column = reached[nearest];
        reached[nearest] = reached[settled];
        reached[settled++] = column;
        return column;
    }
}
