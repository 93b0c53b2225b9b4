package org.foresolve.problem.path;

import java.util.Arrays;

/**
 * The points that no other of them dominates, for a search that meets them in order of their first coordinate. A later
 * point is never better there, so that coordinate is left out (Pulido, Mandow and Pérez de la Cruz, "Dimensionality
 * reduction in multiobjective shortest path search", 2015).
 *
 * <p>Points are sorted by the first coordinate that is kept. Up to two kept coordinates they form a staircase, and a
 * query is one binary search.
 */
final class Archive {
    private final int width;
    private double[] values;
    private int size;

    Archive(int objectives) {
        this.width = objectives - 1;
        this.values = new double[2 * width];
    }

    /** Returns whether some point here is nowhere worse than the one that starts at {@code point[at]}. */
    boolean covers(double[] point, int at) {
        int last = countUpTo(point[at + 1]) - 1;
        int first = width <= 2 ? Math.max(last, 0) : 0;
        for (int rival = last; rival >= first; rival--) {
            if (isAtMost(values, rival * width, point, at + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a point that none here covers, and drops those that it covers. */
    void add(double[] point, int at) {
        int place = countUpTo(Math.nextDown(point[at + 1]));
        int kept = place;
        for (int rival = place; rival < size; rival++) {
            if (!isAtMost(point, at + 1, values, rival * width)) {
                if (width <= 2) {
                    System.arraycopy(values, rival * width, values, kept * width, (size - rival) * width);
                    kept += size - rival;
                    break;
                }
                System.arraycopy(values, rival * width, values, kept++ * width, width);
            }
        }
        size = kept + 1;
        if (size * width > values.length) {
            values = Arrays.copyOf(values, 2 * values.length);
        }
        System.arraycopy(values, place * width, values, (place + 1) * width, (kept - place) * width);
        System.arraycopy(point, at + 1, values, place * width, width);
    }

    private int countUpTo(double value) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (values[middle * width] <= value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Compares all coordinates but the one that the points are sorted by. */
    private boolean isAtMost(double[] point, int at, double[] other, int otherAt) {
        for (int i = 1; i < width; i++) {
            if (point[at + i] > other[otherAt + i]) {
                return false;
            }
        }
        return true;
    }
}
