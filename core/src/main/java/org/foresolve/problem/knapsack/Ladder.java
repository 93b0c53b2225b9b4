package org.foresolve.problem.knapsack;

import java.util.Arrays;

/** One constraint's items from light to heavy, with tables that tell at once what fits in some room. */
final class Ladder {
    private static final int STEP_BITS = 8;

    final int[] ascending;
    /** For each item, how many are strictly lighter. */
    final int[] lighter;

    // Rooms are rounded up to a step, so the tables may promise too much, but never too little.
    private final int shift;
    private final byte[] fittingAlone = new byte[1 << STEP_BITS];
    private final byte[] fittingTogether = new byte[1 << STEP_BITS];

    Ladder(long[] weights, long capacity) {
        long[] sorted = weights.clone();
        Arrays.sort(sorted);
        ascending = new int[weights.length];
        lighter = new int[weights.length];
        int[] equalsSeen = new int[weights.length];
        for (int item = 0; item < weights.length; item++) {
            while (sorted[lighter[item]] < weights[item]) {
                lighter[item]++;
            }
            ascending[lighter[item] + equalsSeen[lighter[item]]++] = item;
        }
        shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(capacity) - STEP_BITS);
        byte alone = 0;
        byte together = 0;
        long load = 0;
        for (int step = 0; step <= capacity >> shift; step++) {
            while (alone < sorted.length && sorted[alone] >> shift <= step) {
                alone++;
            }
            while (together < sorted.length && (load + sorted[together]) >> shift <= step) {
                load += sorted[together++];
            }
            fittingAlone[step] = alone;
            fittingTogether[step] = together;
        }
    }

    /** Returns at least the number of items that each fit in the room. */
    int fittingAlone(long room) {
        return fittingAlone[(int) (room >> shift)];
    }

    /** Returns at least the largest number of items that fit in the room together. */
    int fittingTogether(long room) {
        return fittingTogether[(int) (room >> shift)];
    }
}
