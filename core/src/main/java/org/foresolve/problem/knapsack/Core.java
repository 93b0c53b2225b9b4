package org.foresolve.problem.knapsack;

import java.util.Arrays;

/**
 * The items on which a good decision may depart from the base decision of some {@link Prices}, in order of what that
 * loses (Balas and Zemel, "An algorithm for large zero-one knapsack problems", 1980). Such a departure is a flip.
 */
final class Core {
    private static final int LEVELS = 32;

    /** Each flip's item. */
    final int[] items;

    final double[] losses;
    /** What each flip adds to each row, as {@code [flip * rows + row]}. */
    final long[] changes;

    int size;

    private final Rows rows;
    private final long[] keys;
    private final long itemBits;
    private final double[] setsByLoss = new double[LEVELS + 1];

    Core(Rows rows) {
        this.rows = rows;
        int capacity = rows.variables.length;
        items = new int[capacity];
        losses = new double[capacity];
        changes = new long[capacity * rows.count];
        keys = new long[capacity];
        itemBits = -1L >>> Long.numberOfLeadingZeros(capacity | 1);
    }

    /** Takes the flips that lose no more than the limit. */
    void fill(Relaxation relaxation, double limit) {
        size = 0;
        for (int item = 0; item < rows.size; item++) {
            keys[size] = (Double.doubleToRawLongBits(relaxation.losses[item]) & ~itemBits) | item;
            size += relaxation.losses[item] <= limit ? 1 : 0;
        }
        Arrays.sort(keys, 0, size);
        for (int flip = 0; flip < size; flip++) {
            int item = (int) (keys[flip] & itemBits);
            items[flip] = item;
            losses[flip] = Double.longBitsToDouble(keys[flip] & ~itemBits);
            long sign = relaxation.taken[item] ? -1 : 1;
            for (int row = 0; row < rows.count; row++) {
                changes[flip * rows.count + row] = sign * rows.gains[row][item];
            }
        }
    }

    /** Estimates, for each flip, how many sets of it and the later ones before {@code end} stay within reach. */
    void countSets(int end, double reach, double[] counts) {
        Arrays.fill(setsByLoss, 1);
        for (int flip = end - 1; flip >= 0; flip--) {
            int loss = (int) (LEVELS * losses[flip] / reach + 0.5);
            for (int level = LEVELS; level >= loss; level--) {
                setsByLoss[level] += setsByLoss[level - loss];
            }
            counts[flip] = setsByLoss[LEVELS];
        }
    }
}
