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
    final long[] baseTotals;
    /** Where the {@link Relaxation} ended, and can start again for a target nearby. */
    final int[] basis;
    /** More than rounding can change a shortfall by. */
    double margin;

    Prices(int rows) {
        perUnit = new double[rows];
        baseTotals = new long[rows];
        basis = new int[rows];
    }

    /** Returns the largest shortfall of a decision that reaches the target. If it is negative, none does. */
    double gap(Rows rows, long[] target) {
        double gap = margin;
        for (int row = 0; row < rows.count; row++) {
            gap += perUnit[row] * (double) (baseTotals[row] - (row < rows.objectives ? target[row] : rows.floors[row]));
        }
        return gap;
    }
}
