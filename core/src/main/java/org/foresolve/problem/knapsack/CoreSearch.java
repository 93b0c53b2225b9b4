package org.foresolve.problem.knapsack;

import java.util.Arrays;

/**
 * Visits every feasible decision whose shortfall from a Lagrangian bound is small, or one that is as good.
 *
 * <p>The search meets in the middle (Horowitz and Sahni, "Computing partitions with applications to the knapsack
 * problem", 1974). The cheapest flips go into a {@link FlipTable}. Sets of the dearer ones are enumerated, and each is
 * joined with the few states that fill the key constraint closely. The table grows while it is smaller than that
 * enumeration, so where values follow the weights, and dominance keeps it small, it does all the work.
 */
final class CoreSearch {
    /** A core this large takes about as long to search as to set up. */
    static final int FIRST_SIZE = 12;

    private static final double SETS_PER_STATE = 2;
    private static final double LEAST_SHARE_OF_GOAL = 0.125;

    /** Receives what the search finds. */
    interface Visitor {
        /**
         * Takes a feasible decision's totals by objective, followed by its unused room by constraint.
         *
         * @return the largest shortfall that is still of interest; a negative one ends the search
         */
        double visit(long[] totals);

        /** Hears of the work done, and returns whether to go on. */
        boolean worked(int steps);
    }

    final Prices prices;

    private final Rows rows;
    private final Relaxation relaxation;
    private final Core core;
    private final FlipTable table;
    private final Visitor visitor;
    private final double[] setCounts;
    private final int[] path;
    private final long[] pathTotals;
    private final long[] totals;
    private int key;
    private int end;
    private int depth;
    private int joinedState;
    private double reach;

    CoreSearch(Rows rows, Relaxation relaxation, Visitor visitor) {
        this.rows = rows;
        this.relaxation = relaxation;
        this.visitor = visitor;
        prices = new Prices(rows);
        core = new Core(rows);
        table = new FlipTable(rows, core, prices);
        setCounts = new double[rows.variables.length];
        path = new int[rows.variables.length];
        pathTotals = new long[rows.count];
        totals = new long[rows.count];
    }

    /** Returns how many flips to try after {@code size} were not enough. */
    static int grow(int size) {
        return (int) Math.min(size * 1.5, Integer.MAX_VALUE);
    }

    /** Finds the {@link #prices} for a target, and returns its gap. */
    double aimAt(long[] target, ItemBound bound, Prices start) {
        relaxation.solve(target, bound, start, prices);
        key = rows.objectives;
        for (int row = key + 1; row < rows.count - 1; row++) {
            if (prices.perUnit[row] * (double) rows.floors[row] < prices.perUnit[key] * (double) rows.floors[key]) {
                key = row;
            }
        }
        return prices.gap(target);
    }

    /** Gets ready for goals up to this one, and returns how many flips they may need. */
    int prepare(double goal) {
        core.fill(relaxation, goal);
        return core.size;
    }

    /**
     * Looks for the decisions with a shortfall up to the goal, among those that need only the cheapest flips.
     *
     * @param leeway how much further to look
     * @return the shortfall up to which nothing of interest was missed
     */
    double search(int flips, double goal, double leeway) {
        end = Math.min(flips, core.size);
        double firstLeftOut = end < core.size ? core.losses[end] : Double.POSITIVE_INFINITY;
        reach = leeway + Math.min(goal, Math.max(firstLeftOut, LEAST_SHARE_OF_GOAL * goal));
        while (end > 0 && core.losses[end - 1] > reach) {
            end--;
        }
        core.countSets(end, reach, setCounts);
        table.reset(key, end);
        int flip = 0;
        while (flip < end && setCounts[flip] > SETS_PER_STATE * table.states().size && !table.isFull()) {
            report(table.states().size);
            table.extend(flip++, reach);
        }
        if (table.states().size > 0) {
            Arrays.fill(pathTotals, 0);
            depth = 0;
            enumerate(flip, 0);
        }
        return Math.min(reach, Math.nextDown(firstLeftOut));
    }

    /** Overwrites {@code taken} with the decision that is being visited, by item. */
    void copyDecision(boolean[] taken) {
        System.arraycopy(relaxation.taken, 0, taken, 0, rows.size);
        table.apply(joinedState, taken);
        for (int i = 0; i < depth; i++) {
            taken[core.items[path[i]]] ^= true;
        }
    }

    private void enumerate(int from, double loss) {
        join(loss);
        for (int flip = from; flip < end && loss + core.losses[flip] <= reach; flip++) {
            path[depth++] = flip;
            move(flip, 1);
            enumerate(flip + 1, loss + core.losses[flip]);
            move(flip, -1);
            depth--;
        }
    }

    private void move(int flip, long sign) {
        for (int row = 0; row < pathTotals.length; row++) {
            pathTotals[row] += sign * core.changes[flip * pathTotals.length + row];
        }
    }

    private void join(double loss) {
        FlipTable.States states = table.states();
        double price = prices.perUnit[key];
        long change = pathTotals[key];
        int first = tightestFit(states, change);
        int state = first;
        for (; state >= 0; state--) {
            double shortfall = loss + price * (double) (states.totals[state * totals.length + key] + change);
            if (shortfall > reach) {
                break;
            }
            if (shortfall + states.losses[state] <= reach) {
                check(states, state, loss + states.losses[state]);
            }
        }
        report(1 + (first - state) / 16);
    }

    private void report(int steps) {
        if (!visitor.worked(steps)) {
            reach = Double.NEGATIVE_INFINITY;
        }
    }

    /** Returns the last state that has room for this change in the key constraint, or -1. */
    private int tightestFit(FlipTable.States states, long change) {
        int last = -1;
        for (int span = states.size + 1; span > 1; span -= span / 2) {
            long room = states.totals[(last + span / 2) * totals.length + key] + change;
            last += (span / 2) & ~(int) (room >> 63);
        }
        return last;
    }

    private void check(FlipTable.States states, int state, double loss) {
        double shortfall = loss;
        long signs = 0;
        for (int row = rows.objectives; row < totals.length; row++) {
            totals[row] = states.totals[state * totals.length + row] + pathTotals[row];
            shortfall += prices.perUnit[row] * (double) totals[row];
            signs |= totals[row];
        }
        if (signs >= 0 && shortfall <= reach) {
            for (int row = 0; row < rows.objectives; row++) {
                totals[row] = states.totals[state * totals.length + row] + pathTotals[row];
            }
            joinedState = state;
            reach = Math.min(reach, visitor.visit(totals));
        }
    }
}
