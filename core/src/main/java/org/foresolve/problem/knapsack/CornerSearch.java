package org.foresolve.problem.knapsack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontBudget;
import org.jspecify.annotations.Nullable;

/**
 * Fills an {@link Archive} with the whole front, in any number of objectives.
 *
 * <p>What the archive does not cover is a union of zones, each of which is everything at or above one corner (Klamroth,
 * Lacour and Vanderpooten, "On the representation of the search region in multi-objective optimization", 2015). The
 * corner with the widest gap to its Lagrangian bound goes first. A {@link CoreSearch} at its prices finds new points,
 * which split corners, and proves empty every zone whose gap at those prices is within the reach searched. So one
 * search settles a whole neighbourhood, and each needs only the few items that are in doubt there.
 */
final class CornerSearch implements CoreSearch.Visitor {
    // Searching a little further than one corner needs settles many of its neighbours too.
    private static final double OVERSHOOT = 1.1;
    // A corner takes about as much memory as this many partial solutions elsewhere.
    private static final int CORNER_COST = 25;
    private static final int STEPS_PER_CLOCK_READ = 1 << 14;

    private static final class Corner extends PointTree.Entry implements Comparable<Corner> {
        @Nullable
        Prices prices;

        double gap = Double.POSITIVE_INFINITY;
        boolean hasOwnPrices;
        boolean settled;

        Corner(long[] point) {
            super(point);
        }

        @Override
        public int compareTo(Corner other) {
            return Double.compare(other.gap, gap);
        }
    }

    private final Rows rows;
    private final Archive archive;
    private final FrontBudget budget;
    private final boolean mustBeFull;
    private final boolean exact;
    private final Relaxation relaxation;
    private final CoreSearch search;
    private final PointTree<Corner> corners;
    private final PriorityQueue<Corner> open = new PriorityQueue<>();
    private final List<Archive.Member> found = new ArrayList<>();
    private final boolean[] taken;
    private Corner current;
    private int steps;

    /** If {@code mustBeFull}, only decisions that leave no room in the first constraint count. */
    CornerSearch(Rows rows, Archive archive, FrontBudget budget, boolean mustBeFull, boolean exact) {
        this.rows = rows;
        this.archive = archive;
        this.budget = budget;
        this.mustBeFull = mustBeFull;
        this.exact = exact;
        relaxation = new Relaxation(rows);
        relaxation.reset();
        search = new CoreSearch(rows, relaxation, this);
        corners = new PointTree<>(rows.objectives);
        taken = new boolean[rows.size];
        long[] lowest = new long[rows.objectives];
        Arrays.setAll(lowest, rows::lowestTotal);
        current = new Corner(lowest);
    }

    void run() {
        corners.add(current);
        open.add(current);
        while (!open.isEmpty()) {
            current = open.remove();
            if (current.settled) {
                continue;
            }
            worked(rows.size);
            if (current.hasOwnPrices) {
                explore();
            } else {
                Prices own = new Prices(rows.count);
                relaxation.solve(current.point, current.prices, own);
                current.hasOwnPrices = true;
                enqueue(current, own);
            }
        }
    }

    @Override
    public double visit(long[] totals) {
        worked(1);
        if ((mustBeFull && totals[rows.objectives] > 0) || archive.covers(totals)) {
            return Double.POSITIVE_INFINITY;
        }
        Archive.Member member = archive.add(totals, visitedDecision());
        found.add(member);
        boolean enough = !exact && PointTree.isAtMost(current.point, member.point, rows.objectives);
        return enough ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean worked(int done) {
        steps += done;
        if (steps > STEPS_PER_CLOCK_READ) {
            steps = 0;
            budget.checkTime();
        }
        return true;
    }

    /** Searches ever larger cores until the current corner is split or proved empty. */
    private void explore() {
        double goal = OVERSHOOT * search.aimAt(current.point, current.prices);
        current.settled = goal < 0;
        search.prepare(goal);
        for (int flips = CoreSearch.FIRST_SIZE; !current.settled; flips = CoreSearch.grow(flips)) {
            double searched = search.search(flips, goal);
            for (Archive.Member member : found) {
                if (!member.beaten) {
                    splitCornersAt(member.point);
                }
            }
            found.clear();
            if (current.settled || searched >= goal) {
                settleCornersWithin(searched);
            }
        }
    }

    private void settleCornersWithin(double reach) {
        List<Corner> empty = new ArrayList<>();
        corners.collect(point -> search.prices.gap(rows, point) <= reach, empty);
        for (Corner corner : empty) {
            corner.settled = true;
        }
        current.settled = true;
    }

    private void splitCornersAt(long[] covered) {
        long[] beyond = covered.clone();
        Arrays.setAll(beyond, objective -> covered[objective] + 1);
        List<Corner> near = new ArrayList<>();
        corners.removeAtMost(beyond, near);
        for (Corner corner : near) {
            if (PointTree.isAtMost(corner.point, covered, rows.objectives)) {
                split(corner, beyond, near);
            } else {
                corners.add(corner);
            }
        }
    }

    /** Raises a corner past a new point in each objective, unless that leads into the zone of a corner nearby. */
    private void split(Corner parent, long[] beyond, List<Corner> near) {
        for (int objective = 0; objective < rows.objectives; objective++) {
            long[] raised = parent.point.clone();
            raised[objective] = beyond[objective];
            if (zonesHolding(raised, near) == 1) {
                budget.spend(CORNER_COST);
                Corner child = new Corner(raised);
                child.settled = parent.settled;
                corners.add(child);
                enqueue(child, Objects.requireNonNull(parent.prices));
            }
        }
        parent.settled = true;
    }

    /** Counts no further than 2. */
    private int zonesHolding(long[] point, List<Corner> near) {
        int zones = 0;
        for (int i = 0; i < near.size() && zones < 2; i++) {
            zones += PointTree.isAtMost(near.get(i).point, point, rows.objectives) ? 1 : 0;
        }
        return zones;
    }

    private void enqueue(Corner corner, Prices prices) {
        corner.prices = prices;
        corner.gap = prices.gap(rows, corner.point);
        corner.settled |= corner.gap < 0;
        if (!corner.settled) {
            open.add(corner);
        }
    }

    private Decision visitedDecision() {
        search.copyDecision(taken);
        int[] chosen = new int[rows.size + 1];
        int count = 0;
        for (int item = 0; item < rows.size; item++) {
            chosen[count] = rows.variables[item];
            count += taken[item] ? 1 : 0;
        }
        return Decision.choosing(Arrays.copyOf(chosen, count));
    }
}
