package org.foresolve.problem.knapsack;

/** Turns one objective's costs into whole values to maximise, which are the same in whatever unit the costs come. */
final class WholeValues {
    /** Leaves eight of a double's bits to absorb the rounding of a change of unit. */
    static final int BITS = 44;

    private static final int ORDINARY_SPREAD_BITS = 10;
    private static final double FINEST_GRID = 0x1p22;
    private static final double ROUNDING = 1e-14;

    private WholeValues() {}

    /**
     * Fills {@code values} for the first {@code size} variables listed.
     *
     * @return by how much equal totals can differ: 0 if the costs are small multiples of one amount, as prices are
     */
    static long fill(double[] costs, int[] variables, int size, long[] values) {
        double largest = Double.MIN_NORMAL;
        double smallest = Double.MAX_VALUE;
        for (int item = 0; item < size; item++) {
            double magnitude = Math.abs(costs[variables[item]]);
            largest = magnitude > largest ? magnitude : largest;
            smallest = magnitude > 0 && magnitude < smallest ? magnitude : smallest;
        }
        double steps = 1;
        for (int item = 0; item < size && steps <= FINEST_GRID; item++) {
            steps *= denominator(Math.abs(costs[variables[item]]) / largest * steps, ROUNDING * steps);
        }
        boolean onGrid = steps <= FINEST_GRID && largest / smallest < 2 * FINEST_GRID;
        if (!onGrid) {
            int extraBits = Math.max(0, Math.getExponent(largest / smallest) - ORDINARY_SPREAD_BITS);
            steps = Math.scalb(1.0, Math.min(BITS + extraBits, Long.numberOfLeadingZeros(size) - 4));
        }
        for (int item = 0; item < size; item++) {
            values[item] = Math.round(-costs[variables[item]] / largest * steps);
        }
        return onGrid ? 0 : size;
    }

    /** Returns the denominator of the first continued fraction that is close enough, or one that is too large. */
    private static double denominator(double number, double error) {
        double previous = 0;
        double current = 1;
        double rest = number - Math.floor(number);
        while (current <= FINEST_GRID && Math.abs(number * current - Math.rint(number * current)) > error * current) {
            double whole = Math.floor(1 / rest);
            rest = 1 / rest - whole;
            double next = whole * current + previous;
            previous = current;
            current = next;
        }
        return current;
    }
}
