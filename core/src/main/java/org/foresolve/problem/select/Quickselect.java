package org.foresolve.problem.select;

import java.util.Arrays;
import org.foresolve.problem.Solver;

/**
 * Takes the cheapest items, and of equally cheap ones the first, in expected linear time (Hoare, "Find", 1961).
 *
 * <p>Costs are compared as integers and partitioned without branches, since a processor cannot predict them.
 */
final class Quickselect implements Solver {
    private final int[] available;
    private final int count;
    private final long[] keys;
    private final long[] lower;
    private final long[] higher;
    private int tiesTaken;

    Quickselect(int[] available, int count) {
        this.available = available;
        this.count = count;
        this.keys = new long[available.length];
        this.lower = new long[available.length];
        this.higher = new long[available.length];
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        Arrays.fill(decision, 0);
        if (count == 0) {
            return;
        }
        for (int i = 0; i < keys.length; i++) {
            keys[i] = orderedBits(costs[available[i]]);
        }
        long dearest = dearestTaken();
        int taken = 0;
        for (int i = 0, ties = tiesTaken; i < keys.length; i++) {
            lower[taken] = available[i];
            taken += isLess(keys[i], dearest);
            if (keys[i] == dearest && ties-- > 0) {
                taken++;
            }
        }
        for (int i = 0; i < count; i++) {
            decision[(int) lower[i]] = 1;
        }
    }

    /** Returns the key of the last item taken, and notes how many items with that key are taken. */
    private long dearestTaken() {
        long[] rest = keys;
        int size = keys.length;
        int wanted = count;
        while (true) {
            long pivot = median(rest[size / 4], rest[size / 2], rest[size - 1]);
            int below = 0;
            int above = 0;
            for (int i = 0; i < size; i++) {
                long key = rest[i];
                lower[below] = key;
                higher[above] = key;
                below += isLess(key, pivot);
                above += isLess(pivot, key);
            }
            if (wanted <= below) {
                rest = lower;
                size = below;
            } else if (wanted > size - above) {
                wanted -= size - above;
                rest = higher;
                size = above;
            } else {
                tiesTaken = wanted - below;
                return pivot;
            }
        }
    }

    private static long orderedBits(double cost) {
        long bits = Double.doubleToRawLongBits(cost + 0.0); // The sum turns -0 into 0.
        return bits ^ (bits >> 63 >>> 1);
    }

    private static int isLess(long a, long b) {
        return a < b ? 1 : 0;
    }

    private static long median(long a, long b, long c) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }
}
