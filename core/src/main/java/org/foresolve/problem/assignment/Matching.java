package org.foresolve.problem.assignment;

/**
 * A pair for each row, with prices that prove it the cheapest: at cost less price, each row has its best column, and
 * the idle columns have the highest price.
 */
final class Matching {
    final int[] pairOfRow;
    final int[] rowOfColumn;
    final double[] prices;
    double idlePrice;

    Matching(Pairs pairs) {
        pairOfRow = new int[pairs.rows()];
        rowOfColumn = new int[pairs.columns()];
        prices = new double[pairs.columns()];
    }

    Matching(Matching other) {
        pairOfRow = other.pairOfRow.clone();
        rowOfColumn = other.rowOfColumn.clone();
        prices = other.prices.clone();
        idlePrice = other.idlePrice;
    }

    void take(Pairs pairs, int variable) {
        pairOfRow[pairs.rowOf[variable]] = variable;
        rowOfColumn[pairs.columnOf[variable]] = pairs.rowOf[variable];
    }

    /** Returns how much more a pair costs its row than the one it has, at these prices. */
    double reducedCost(Pairs pairs, double[] costs, int variable) {
        int held = pairOfRow[pairs.rowOf[variable]];
        return (costs[variable] - prices[pairs.columnOf[variable]]) - (costs[held] - prices[pairs.columnOf[held]]);
    }
}
