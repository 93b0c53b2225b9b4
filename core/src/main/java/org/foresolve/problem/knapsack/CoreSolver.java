package org.foresolve.problem.knapsack;

import java.util.Arrays;
import org.foresolve.problem.Solver;

/**
 * Solves a knapsack of any size, by a {@link CoreSearch} on ever larger cores until no better decision is left. A
 * search that drags on takes turns with two others, on either side of an {@link ItemBound}.
 */
final class CoreSolver implements Solver, CoreSearch.Visitor {
    private static final long FIRST_TURN_STEPS = 1 << 12;

    private final Packing packing;
    private final Rows rows;
    private final Relaxation relaxation;
    private final CoreSearch search;
    private final double[][] objective = new double[1][];
    private final Prices noPrices;
    private final boolean[] best;
    // The least value that would be an improvement.
    private final long[] target = new long[1];
    private double gap;
    private long stepsLeft;

    CoreSolver(Packing packing) {
        this.packing = packing;
        rows = new Rows(packing, 1);
        relaxation = new Relaxation(rows);
        search = new CoreSearch(rows, relaxation, this);
        noPrices = new Prices(rows);
        best = new boolean[packing.size()];
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        objective[0] = costs;
        rows.fill(objective, false);
        relaxation.reset();
        Arrays.fill(best, false);
        target[0] = 0;
        if (!new Branch(ItemBound.atMost(packing.mostItems)).finishes(FIRST_TURN_STEPS)) {
            takeTurns();
        }
        Arrays.fill(decision, 0);
        for (int item = 0; item < rows.size; item++) {
            decision[rows.variables[item]] = best[item] ? 1 : 0;
        }
    }

    @Override
    public double visit(long[] totals) {
        if (totals[0] >= target[0]) {
            search.copyDecision(best);
            target[0] = totals[0] + rows.noise[0] + 1;
            gap = search.prices.gap(target);
        }
        return gap;
    }

    @Override
    public boolean worked(int steps) {
        stepsLeft -= steps;
        return stepsLeft >= 0;
    }

    private void takeTurns() {
        Branch all = new Branch(ItemBound.atLeast(0));
        if (all.finishes(FIRST_TURN_STEPS)) {
            return;
        }
        int split = relaxation.wholeItemsTaken();
        Branch fewer = new Branch(ItemBound.atMost(split));
        Branch more = new Branch(ItemBound.atLeast(split + 1));
        long steps = FIRST_TURN_STEPS;
        do {
            steps *= 4;
            fewer.finishes(steps);
            more.finishes(steps);
        } while (!(fewer.finished && more.finished) && !all.finishes(steps));
    }

    private final class Branch {
        private final ItemBound bound;
        private int flips = CoreSearch.FIRST_SIZE;
        private boolean finished;

        Branch(ItemBound bound) {
            this.bound = bound;
        }

        /** Returns whether these steps were enough to show that no better decision is left here. */
        boolean finishes(long steps) {
            stepsLeft = steps;
            if (!finished) {
                gap = search.aimAt(target, bound, noPrices);
                search.prepare(gap);
            }
            while (!finished && stepsLeft >= 0) {
                finished = gap < 0 || search.search(flips, gap, 0) >= gap || gap < 0;
                flips = stepsLeft < 0 ? flips : CoreSearch.grow(flips);
            }
            return finished;
        }
    }
}
