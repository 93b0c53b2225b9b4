package org.foresolve.problem.assignment;

/**
 * What it costs to move one row of a cheapest matching to each other column, with the rest rearranged at best. One
 * search answers for all columns: it follows the vacancy that the row leaves, as other rows move into it.
 */
final class Exchanges {
    /** Rows that may not move, so that their columns are out of reach. */
    final boolean[] fixedRows;

    private final Pairs pairs;
    private final double[] costs;
    // A column arrives by the pair that its row moves to. An idle one is free once `abandoned` becomes idle instead.
    private final ColumnQueue queue;
    private Matching matching;
    private int abandoned;
    private double idleDistance;

    Exchanges(Pairs pairs, double[] costs, Matching matching) {
        this.pairs = pairs;
        this.costs = costs;
        this.matching = matching;
        this.fixedRows = new boolean[pairs.rows()];
        this.queue = new ColumnQueue(pairs.columns());
    }

    /** Prepares the moves of one row that cost less than the slack. */
    void search(Matching from, int row, double slack) {
        matching = from;
        idleDistance = slack;
        queue.clear();
        queue.offer(pairs.columnOf[from.pairOfRow[row]], 0, Pairs.NONE);
        double bound = slack - leastReducedCost(row);
        for (int vacant = queue.settle(bound); vacant != Pairs.NONE; vacant = queue.settle(bound)) {
            double distance = queue.distances[vacant];
            for (int variable : pairs.inColumn[vacant]) {
                int mover = pairs.rowOf[variable];
                if (!fixedRows[mover]) {
                    double further = distance + reducedCost(variable);
                    if (further < bound) {
                        queue.offer(pairs.columnOf[from.pairOfRow[mover]], further, variable);
                    }
                }
            }
            if (pairs.columns() > pairs.rows()) {
                abandon(vacant, distance + Math.max(0, from.idlePrice - from.prices[vacant]));
            }
        }
    }

    /** Returns what the matching costs more with this pair of the row, if that is below the slack; else no less. */
    double extraCost(int variable) {
        return reducedCost(variable) + queue.distances[pairs.columnOf[variable]];
    }

    /** Returns the cheapest matching with this pair of the row. Its prices hold once that row is fixed. */
    Matching with(int variable) {
        if (matching.pairOfRow[pairs.rowOf[variable]] == variable) {
            return matching;
        }
        Matching moved = new Matching(matching);
        int column = pairs.columnOf[variable];
        double reach = queue.distances[column];
        for (int i = 0; i < queue.settled; i++) {
            moved.prices[queue.reached[i]] += Math.max(0, reach - queue.distances[queue.reached[i]]);
        }
        moved.idlePrice += Math.max(0, reach - idleDistance);
        moved.take(pairs, variable);
        while (column != queue.reached[0]) {
            if (matching.rowOfColumn[column] == Pairs.NONE) {
                column = abandoned;
                moved.rowOfColumn[column] = Pairs.NONE;
            } else {
                moved.take(pairs, queue.arrivals[column]);
                column = pairs.columnOf[queue.arrivals[column]];
            }
        }
        return moved;
    }

    private double leastReducedCost(int row) {
        double least = Double.POSITIVE_INFINITY;
        for (int variable : pairs.inRow[row]) {
            int holder = matching.rowOfColumn[pairs.columnOf[variable]];
            if (holder == Pairs.NONE || (holder != row && !fixedRows[holder])) {
                least = Math.min(least, reducedCost(variable));
            }
        }
        return least;
    }

    private void abandon(int vacant, double distance) {
        if (distance < idleDistance) {
            idleDistance = distance;
            abandoned = vacant;
            for (int column = 0; column < pairs.columns(); column++) {
                if (matching.rowOfColumn[column] == Pairs.NONE) {
                    queue.offer(column, distance, Pairs.NONE);
                }
            }
        }
    }

    private double reducedCost(int variable) {
        return Math.max(0, matching.reducedCost(pairs, costs, variable));
    }
}
