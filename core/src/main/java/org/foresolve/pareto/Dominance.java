package org.foresolve.pareto;

import java.util.Arrays;

/** Filters points by Pareto dominance. */
public final class Dominance {
    // What adding up thousands of numbers in another order can change, relative to the sum.
    private static final double ROUNDING = 1e-13;

    private Dominance() {}

    /**
     * Returns the indexes of the distinct non-dominated points, in the points' lexicographic order. Of equal points it
     * keeps the first. Values must be finite, and are equal if rounding alone parts them, as 0.1 + 0.2 and 0.3.
     */
    public static int[] nonDominated(double[][] points) {
        if (points.length < 2) {
            return new int[points.length];
        }
        int[][] ranks = new int[points[0].length][];
        int[] order = KeySort.indexes(points.length);
        for (int objective = ranks.length - 1; objective >= 0; objective--) {
            ranks[objective] = ranks(points, objective);
            order = sortedBy(ranks[objective], order);
        }
        // From here on, only an earlier point can dominate, and the first objective has had its say.
        return Arrays.copyOf(order, ranks.length <= 3 ? sweep(ranks, order) : new Sieve(ranks, order).run());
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

    /** Returns for each point how many are clearly better in one objective. */
    private static int[] ranks(double[][] points, int objective) {
        int count = points.length;
        int[] sorted = KeySort.indexes(count);
        double[] values = KeySort.byAxis(points, objective, sorted, count);
        // A sum whose terms cancel is near 0, but has the rounding of a typical sum.
        double typical = Math.max(Math.abs(values[count / 4]), Math.abs(values[3 * (count - 1) / 4]));
        int[] ranks = new int[count];
        for (int i = 1, rank = 0; i < count; i++) {
            double rounding = ROUNDING * Math.max(typical, Math.abs(values[rank]));
            rank = values[i] - values[rank] > rounding ? i : rank;
            ranks[sorted[i]] = rank;
        }
        return ranks;
    }

    private static int[] sortedBy(int[] ranks, int[] order) {
        int[] placed = new int[order.length];
        int[] sorted = new int[order.length];
        for (int point : order) {
            sorted[ranks[point] + placed[ranks[point]]++] = point;
        }
        return sorted;
    }

    /** Moves the survivors to the front, with a Fenwick tree of the best last objective up to each second one. */
    private static int sweep(int[][] ranks, int[] order) {
        int[] second = ranks[Math.min(1, ranks.length - 1)];
        int[] last = ranks[ranks.length - 1];
        int[] best = new int[order.length];
        Arrays.fill(best, Integer.MAX_VALUE);
        int kept = 0;
        for (int point : order) {
            int node = second[point];
            while (node >= 0 && best[node] > last[point]) {
                node = (node & (node + 1)) - 1;
            }
            if (node < 0) {
                order[kept++] = point;
                for (node = second[point]; node < best.length && best[node] > last[point]; node |= node + 1) {
                    best[node] = last[point];
                }
            }
        }
        return kept;
    }
}
