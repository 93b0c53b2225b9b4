package org.foresolve.problem.knapsack;

import java.util.Arrays;
import org.foresolve.problem.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Solves a knapsack of any size, by a {@link CoreSearch} on ever larger cores until no better decision is left.
 *
 * <p>Where values follow the weights, a bound on the number of items is what ends the search (Martello, Pisinger and
 * Toth, "Dynamic programming and strong bounds for the 0-1 knapsack problem", 1999). So if the search under the most
 * items that fit is slow, it takes turns with one under the fewest that would improve on the best decision.
 */
final class CoreSolver implements Solver {
    private static final long FIRST_TURN_STEPS = 1 << 12;

    private final Packing packing;
    private final double[][] objective = new double[1][];
    private final boolean[] best;
    // The least value that would be an improvement.
    private final long[] target = new long[1];
    private final Contender capped;
    private @Nullable Contender floored;
    private long stepsLeft;

    CoreSolver(Packing packing) {
        this.packing = packing;
        best = new boolean[packing.size()];
        capped = new Contender();
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        objective[0] = costs;
        Arrays.fill(best, false);
        target[0] = 0;
        capped.start();
        if (!capped.finishes(FIRST_TURN_STEPS)) {
            takeTurns();
        }
        Arrays.fill(decision, 0);
        for (int item = 0; item < capped.rows.size; item++) {
            decision[capped.rows.variables[item]] = best[item] ? 1 : 0;
        }
    }

    private void takeTurns() {
        if (floored == null) {
            floored = new Contender();
        }
        floored.start();
        long steps = FIRST_TURN_STEPS;
        do {
            steps *= 4;
            floored.rows.requireItemsFor(target[0]);
        } while (!floored.finishes(steps) && !capped.finishes(steps));
    }

    private final class Contender implements CoreSearch.Visitor {
        final Rows rows = new Rows(packing, 1);
        private final Relaxation relaxation = new Relaxation(rows);
        private final CoreSearch search = new CoreSearch(rows, relaxation, this);
        private int flips;
        private double gap;

        void start() {
            rows.fill(objective, false);
            flips = CoreSearch.FIRST_SIZE;
        }

        /** Returns whether these steps were enough to prove the best decision optimal. */
        boolean finishes(long steps) {
            stepsLeft = steps;
            relaxation.reset();
            gap = search.aimAt(target, null);
            search.prepare(gap);
            while (gap >= 0 && search.search(flips, gap) < gap) {
                if (stepsLeft < 0) {
                    return gap < 0;
                }
                flips = CoreSearch.grow(flips);
            }
            return true;
        }

        @Override
        public double visit(long[] totals) {
            if (totals[0] >= target[0]) {
                search.copyDecision(best);
                target[0] = totals[0] + rows.noise[0] + 1;
                gap = search.prices.gap(rows, target);
            }
            return gap;
        }

        @Override
        public boolean worked(int steps) {
            stepsLeft -= steps;
            return stepsLeft >= 0;
        }
    }
}
