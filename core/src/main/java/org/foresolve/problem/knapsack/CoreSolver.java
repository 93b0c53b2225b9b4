package org.foresolve.problem.knapsack;

import java.util.Arrays;
import org.foresolve.problem.Solver;

/** Solves a knapsack of any size, by a {@link CoreSearch} on ever larger cores until no better decision is left. */
final class CoreSolver implements Solver, CoreSearch.Visitor {
    private final Rows rows;
    private final Relaxation relaxation;
    private final CoreSearch search;
    private final double[][] objective = new double[1][];
    private final boolean[] best;
    // The least value that would be an improvement.
    private final long[] target = new long[1];
    private double gap;

    CoreSolver(Packing packing) {
        rows = new Rows(packing, 1);
        relaxation = new Relaxation(rows);
        search = new CoreSearch(rows, relaxation, this);
        best = new boolean[packing.size()];
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        objective[0] = costs;
        rows.fill(objective, false);
        relaxation.reset();
        Arrays.fill(best, false);
        target[0] = 0;
        gap = search.aimAt(target, null);
        search.prepare(gap);
        double searched = -1;
        for (int flips = CoreSearch.FIRST_SIZE; searched < gap && gap >= 0; flips = CoreSearch.grow(flips)) {
            searched = search.search(flips, gap);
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
            gap = search.prices.gap(rows, target);
        }
        return gap;
    }
}
