package org.foresolve.pareto;

import java.util.Arrays;

/** Filters points by Pareto dominance. */
public final class Dominance {
    private Dominance() {}

    /** Returns the indexes of the distinct non-dominated points, in the points' lexicographic order. */
    public static int[] nonDominated(double[][] points) {
        Integer[] order = new Integer[points.length];
        Arrays.setAll(order, index -> index);
        Arrays.sort(order, (a, b) -> Arrays.compare(points[a], points[b]));
        int[] kept = new int[points.length];
        int count = 0;
        for (int index : order) {
            int rival = count - 1;
            while (rival >= 0 && !covers(points[kept[rival]], points[index])) {
                rival--;
            }
            if (rival < 0) {
                kept[count++] = index;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** Returns whether the first point is nowhere worse than the second. */
    public static boolean covers(double[] point, double[] other) {
        for (int objective = 0; objective < point.length; objective++) {
            if (point[objective] > other[objective]) {
                return false;
            }
        }
        return true;
    }
}
