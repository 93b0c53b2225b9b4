package org.foresolve.problem.knapsack;

/**
 * A Lagrangian bound: a price for each of the {@link Rows}, and the base decision, which takes every item that pays at
 * those prices whether it fits or not.
 *
 * <p>A feasible decision's shortfall from the bound is the sum of what it loses on each item where it departs from the
 * base, and of the price of the room that it leaves unused.
 */
final class Prices {
    final double[] perUnit;
    /** The base decision's totals by objective, followed by its unused room by constraint. */
    final long[] baseTotals;
    /** Where the {@link Relaxation} ended, and can start again for a target nearby. */
    final int[] basis;
    /** More than rounding can change a shortfall by. */
    double margin;

    Prices(Rows rows) {
        perUnit = new double[rows.count];
        baseTotals = new long[rows.count];
        basis = new int[rows.count];
        for (int row = 0; row < rows.count; row++) {
            basis[row] = ~row;
        }
    }

    /** Returns the largest shortfall of a decision that reaches the target. If it is negative, none does. */
    double gap(long[] target) {
        double gap = margin;
        for (int row = 0; row < perUnit.length; row++) {
            gap += perUnit[row] * (double) (baseTotals[row] - (row < target.length ? target[row] : 0));
        }
        return gap;
    }
}
