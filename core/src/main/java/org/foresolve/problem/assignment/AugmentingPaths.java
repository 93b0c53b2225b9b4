package org.foresolve.problem.assignment;

import java.util.Arrays;
import java.util.BitSet;
import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;

/**
 * Adds one row after another along the cheapest chain of moves that ends in an idle column (Jonker and Volgenant, 1987).
 */
final class AugmentingPaths implements Solver {
    private final Pairs pairs;
    private final Matching matching;
    private final ColumnQueue queue;
    // The last pair of the cheapest chain so far, and that chain's cost.
    private int exit;
    private double bound;

    AugmentingPaths(Pairs pairs) {
        this.pairs = pairs;
        this.matching = new Matching(pairs);
        this.queue = new ColumnQueue(pairs.columns());
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        Arrays.fill(decision, 0);
        for (int variable : solve(costs).pairOfRow) {
            decision[variable] = 1;
        }
    }

    /** Returns the cheapest matching, which the next call overwrites. */
    Matching solve(double[] costs) {
        if (matchAll(costs) != Pairs.NONE) {
            throw new InputException("An assignment's costs must be finite numbers.");
        }
        return matching;
    }

    /** Returns rows that have fewer columns between them than they need, or none if all rows can be matched. */
    BitSet crowdedRows(double[] costs) {
        BitSet crowded = new BitSet();
        int stuck = matchAll(costs);
        if (stuck != Pairs.NONE) {
            crowded.set(stuck);
            for (int i = 0; i < queue.settled; i++) {
                crowded.set(matching.rowOfColumn[queue.reached[i]]);
            }
        }
        return crowded;
    }

    /** Returns the first row that finds no column, if there is one. */
    private int matchAll(double[] costs) {
        Arrays.fill(matching.pairOfRow, Pairs.NONE);
        Arrays.fill(matching.rowOfColumn, Pairs.NONE);
        Arrays.fill(matching.prices, 0);
        for (int row = 0; row < pairs.rows(); row++) {
            search(row, costs);
            if (exit == Pairs.NONE) {
                return row;
            }
            augment();
        }
        return Pairs.NONE;
    }

    private void search(int root, double[] costs) {
        queue.clear();
        exit = Pairs.NONE;
        bound = Double.POSITIVE_INFINITY;
        scan(root, costs, 0, Double.NEGATIVE_INFINITY);
        for (int column = queue.settle(bound); column != Pairs.NONE; column = queue.settle(bound)) {
            int row = matching.rowOfColumn[column];
            double distance = queue.distances[column];
            scan(row, costs, distance - (costs[matching.pairOfRow[row]] - matching.prices[column]), distance);
        }
    }

    /** The floor keeps rounding from reopening a settled column. */
    private void scan(int row, double[] costs, double offset, double floor) {
        int[] columnOf = pairs.columnOf;
        double[] prices = matching.prices;
        for (int variable : pairs.inRow[row]) {
            int column = columnOf[variable];
            double distance = offset + (costs[variable] - prices[column]);
            if (distance < bound) {
                if (matching.rowOfColumn[column] == Pairs.NONE) {
                    bound = distance;
                    exit = variable;
                } else {
                    queue.offer(column, distance < floor ? floor : distance, variable);
                }
            }
        }
    }

    private void augment() {
        for (int i = 0; i < queue.settled; i++) {
            matching.prices[queue.reached[i]] -= bound - queue.distances[queue.reached[i]];
        }
        for (int variable = exit; variable != Pairs.NONE; ) {
            int released = matching.pairOfRow[pairs.rowOf[variable]];
            matching.take(pairs, variable);
            variable = released == Pairs.NONE ? Pairs.NONE : queue.arrivals[pairs.columnOf[released]];
        }
    }
}
