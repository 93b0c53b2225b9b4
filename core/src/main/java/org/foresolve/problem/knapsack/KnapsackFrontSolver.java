package org.foresolve.problem.knapsack;

import java.util.Arrays;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.jspecify.annotations.Nullable;

/** Finds the front of a knapsack, or of choosing a fixed number of items, which is a knapsack that has to be full. */
public final class KnapsackFrontSolver implements FrontSolver {
    private final Packing packing;
    private final FrontLimits limits;
    private final boolean fixedCount;
    private final @Nullable Shortcut shortcut;

    KnapsackFrontSolver(Packing packing, FrontLimits limits, boolean fixedCount) {
        this.packing = packing;
        this.limits = limits;
        this.fixedCount = fixedCount;
        if (packing.size() > Long.SIZE) {
            shortcut = null;
        } else {
            shortcut = fixedCount ? new CountTable(packing.mostItems) : FeasibleSets.of(packing);
        }
    }

    /** Returns a solver for decisions that take exactly {@code count} of the available variables, which ascend. */
    public static FrontSolver forCount(int variables, int[] available, int count, FrontLimits limits) {
        long[][] ones = new long[1][variables];
        Arrays.fill(ones[0], 1);
        return new KnapsackFrontSolver(new Packing(available, ones, new long[] {count}), limits, true);
    }

    @Override
    public Front front(double[][] costs) {
        FrontBudget budget = new FrontBudget(limits);
        Rows rows = new Rows(packing, costs.length);
        rows.fill(costs, fixedCount);
        long[] offsets = fixedCount ? makeEveryItemGain(rows) : new long[costs.length];
        Archive archive = new Archive(rows, offsets, limits.epsilon(), budget);
        if (shortcut == null || costs.length != 2 || !shortcut.fill(archive, rows)) {
            new CornerSearch(rows, packing.mostItems, archive, budget, fixedCount).run();
        }
        Front front = Front.ofTotals(costs, archive.decisions(), archive.isExact());
        budget.checkPoints(front.size());
        return front;
    }

    /** Raises the values until only full decisions are on the front, and returns by how much their totals rise. */
    private long[] makeEveryItemGain(Rows rows) {
        long[] offsets = new long[rows.objectives];
        for (int objective = 0; objective < offsets.length; objective++) {
            long[] values = rows.gains[objective];
            long rise = 1 - Arrays.stream(values).min().orElse(0);
            Arrays.setAll(values, item -> values[item] + rise);
            offsets[objective] = rise * packing.mostItems;
        }
        return offsets;
    }
}
