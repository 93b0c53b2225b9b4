package org.foresolve.problem.knapsack;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.foresolve.problem.FrontBudget;
import org.jspecify.annotations.Nullable;

/**
 * Fills an {@link Archive} with the whole front, in any number of objectives.
 *
 * <p>Of the {@link Corners}, the one with the widest gap to its Lagrangian bound goes first. A {@link CoreSearch} at its
 * prices finds new points, which split corners, and proves empty every zone whose gap at those prices is within the
 * reach searched. So one search settles a whole neighbourhood, and each needs only the few items in doubt there.
 */
final class CornerSearch implements CoreSearch.Visitor {
    // With more items in doubt than this, two searches on either side of an item bound are quicker than one.
    private static final int MANY_FLIPS = 64;
    private static final int STEPS_PER_CLOCK_READ = 1 << 14;
    private static final int STEPS_PER_PARTIAL_SOLUTION = 512;

    private final Rows rows;
    private final Archive archive;
    private final FrontBudget budget;
    private final boolean mustBeFull;
    private final ItemBound anyCount;
    private final Relaxation relaxation;
    private final CoreSearch search;
    private final Corner lowest;
    private final Corners corners;
    private final List<Archive.Member> found = new ArrayList<>();
    private final boolean[] taken;
    // For a coarse front, a decision that reaches this point ends the search, however hard the corner itself is.
    private long @Nullable [] enough;
    private int steps;

    /** If {@code mustBeFull}, only decisions that leave no room in the first constraint count. */
    CornerSearch(Rows rows, int mostItems, Archive archive, FrontBudget budget, boolean mustBeFull) {
        this.rows = rows;
        this.archive = archive;
        this.budget = budget;
        this.mustBeFull = mustBeFull;
        anyCount = ItemBound.atMost(mostItems);
        relaxation = new Relaxation(rows);
        relaxation.reset();
        search = new CoreSearch(rows, relaxation, this);
        taken = new boolean[rows.size];
        lowest = new Corner(rows.lowestTotals(), new Prices(rows), mustBeFull ? mostItems : 0, mostItems);
        corners = new Corners(lowest, rows.size, budget);
    }

    void run() {
        relaxation.balanceObjectives(anyCount);
        for (Corner corner = corners.next(); corner != null && !corners.areTooMany(); corner = corners.next()) {
            worked(rows.size);
            if (corner.hasOwnPrices) {
                explore(corner);
            } else {
                Prices own = new Prices(rows);
                relaxation.solve(corner.point, anyCount, corner.prices, own);
                corner.prices = own;
                corner.hasOwnPrices = true;
                corners.enqueue(corner);
            }
        }
        if (corners.areTooMany()) {
            enough = null;
            double goal = search.aimAt(lowest.point, anyCount, lowest.prices);
            search.prepare(goal);
            search.search(rows.size, goal, 0);
        }
    }

    @Override
    public double visit(long[] totals) {
        worked(1);
        boolean isEnough = enough != null && PointTree.isAtMost(enough, totals, rows.objectives);
        if ((mustBeFull && totals[rows.objectives] > 0) || (!isEnough && archive.covers(totals))) {
            return Double.POSITIVE_INFINITY;
        }
        search.copyDecision(taken);
        BitSet variables = new BitSet();
        for (int item = 0; item < rows.size; item++) {
            if (taken[item]) {
                variables.set(rows.variables[item]);
            }
        }
        found.add(archive.add(totals, variables));
        return isEnough ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean worked(int done) {
        steps += done;
        if (steps > STEPS_PER_CLOCK_READ) {
            budget.spend(steps / STEPS_PER_PARTIAL_SOLUTION);
            budget.checkTime();
            steps = 0;
        }
        return true;
    }

    /** Splits the corner or proves its zone empty. */
    private void explore(Corner corner) {
        if (mustBeFull || search.prepare(search.aimAt(corner.point, anyCount, corner.prices)) <= MANY_FLIPS) {
            explore(corner, anyCount);
        } else {
            int split = relaxation.wholeItemsTaken();
            explore(corner, ItemBound.atMost(Math.min(split, corner.most)));
            explore(corner, ItemBound.atLeast(Math.max(split + 1, corner.fewest)));
        }
    }

    private void explore(Corner corner, ItemBound bound) {
        if (!corner.isOpenWithin(bound)) {
            return;
        }
        double gap = search.aimAt(corner.point, bound, corner.prices);
        if (gap < 0) {
            corner.closeWithin(bound);
            return;
        }
        enough = archive.isExact() ? null : archive.nearly(corner.point);
        double leeway = enough == null ? 0 : search.prices.gap(enough) - gap;
        search.prepare(gap + leeway);
        for (int flips = CoreSearch.FIRST_SIZE;
                corner.isOpenWithin(bound) && !corners.areTooMany();
                flips = CoreSearch.grow(flips)) {
            double searched = search.search(flips, gap, leeway);
            coverFound();
            if (!corner.isOpen() || searched >= gap) {
                corners.closeUpTo(searched, search.prices, bound);
            }
        }
    }

    private void coverFound() {
        for (Archive.Member member : found) {
            if (!member.beaten && !corners.areTooMany()) {
                corners.cover(member.point);
            }
        }
        found.clear();
    }
}
