package org.foresolve.problem.knapsack;

import java.util.Arrays;

/** One constraint's items from light to heavy, with a table that tells at once which fit in some room. */
final class Ladder {
    private static final int STEP_BITS = 8;
    private static final long BLEND_UNITS = 1 << 20;

    /** By item. */
    final long[] weights;

    final int[] ascending;
    /** For each item, how many are strictly lighter. */
    final int[] lighter;
    /** The weights in ascending order. */
    final long[] rungs;
    /** The room that the 0, 1, 2 ... lightest items leave. */
    final long[] spare;

    private final int shift;
    private final byte[] fitting = new byte[1 << STEP_BITS];

    Ladder(long[] weights, long capacity) {
        this.weights = weights;
        rungs = weights.clone();
        Arrays.sort(rungs);
        ascending = new int[weights.length];
        lighter = new int[weights.length];
        spare = new long[weights.length + 1];
        spare[0] = capacity;
        int[] equalsSeen = new int[weights.length];
        for (int item = 0; item < weights.length; item++) {
            while (rungs[lighter[item]] < weights[item]) {
                lighter[item]++;
            }
            ascending[lighter[item] + equalsSeen[lighter[item]]++] = item;
            spare[item + 1] = spare[item] - rungs[item];
        }
        shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(capacity) - STEP_BITS);
        for (int step = 0, count = 0; step < fitting.length; step++) {
            while (count < rungs.length && rungs[count] >> shift <= step) {
                count++;
            }
            fitting[step] = (byte) count;
        }
    }

    /** Returns the ladder of a constraint that follows from all the others: the sum of their shares. */
    static Ladder blending(long[][] weights, long[] capacities) {
        long[] shares = new long[weights[0].length];
        for (int constraint = 0; constraint < weights.length; constraint++) {
            double perUnit = (double) BLEND_UNITS / (double) Math.max(1, capacities[constraint]);
            for (int item = 0; item < shares.length; item++) {
                shares[item] += (long) (perUnit * (double) weights[constraint][item]);
            }
        }
        return new Ladder(shares, BLEND_UNITS * weights.length);
    }

    /** Returns how many items fit in the room, each by itself, or a few more, as the table has only so many steps. */
    int fitting(long room) {
        return fitting[(int) (room >> shift)];
    }
}
