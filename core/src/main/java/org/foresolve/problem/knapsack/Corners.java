package org.foresolve.problem.knapsack;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.foresolve.problem.FrontBudget;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Archive} does not cover, as a union of zones, each of which is everything at or above one corner
 * (Klamroth, Lacour and Vanderpooten, "On the representation of the search region in multi-objective optimization",
 * 2015).
 */
final class Corners {
    // A corner takes about as much memory as this many partial solutions elsewhere.
    private static final int CORNER_COST = 25;
    private static final int FEW_CORNERS = 1000;

    private final FrontBudget budget;
    private final PointTree<Corner> all;
    private final PriorityQueue<Corner> open = new PriorityQueue<>();
    private double allowance;

    Corners(Corner lowest, int items, FrontBudget budget) {
        this.budget = budget;
        all = new PointTree<>(lowest.point.length);
        allowance = FEW_CORNERS * CORNER_COST + Math.scalb(0.25, items);
        all.add(lowest);
        open.add(lowest);
    }

    /** Returns whether it is cheaper to try every decision, as it can be with few items and many objectives. */
    boolean areTooMany() {
        return allowance < 0;
    }

    /** Takes the open corner with the widest gap out of the queue. */
    @Nullable
    Corner next() {
        Corner next = open.poll();
        while (next != null && !next.isOpen()) {
            next = open.poll();
        }
        return next;
    }

    /** Queues a corner, unless its prices show that no decision reaches it. */
    void enqueue(Corner corner) {
        corner.gap = corner.prices.gap(corner.point);
        if (corner.gap < 0) {
            corner.close();
        } else if (corner.isOpen()) {
            open.add(corner);
        }
    }

    /** Notes that a search at these prices and within this bound missed nothing up to this shortfall. */
    void closeUpTo(double shortfall, Prices prices, ItemBound bound) {
        List<Corner> empty = new ArrayList<>();
        all.collect(point -> prices.gap(point) <= shortfall, empty);
        for (Corner corner : empty) {
            corner.closeWithin(bound);
        }
    }

    /** Takes everything up to a point out of the zones. */
    void cover(long[] covered) {
        long[] beyond = covered.clone();
        for (int objective = 0; objective < beyond.length; objective++) {
            beyond[objective]++;
        }
        List<Corner> near = new ArrayList<>();
        all.removeAtMost(beyond, near);
        for (Corner corner : near) {
            if (PointTree.isAtMost(corner.point, covered, covered.length)) {
                split(corner, beyond, near);
            } else {
                all.add(corner);
            }
        }
    }

    /** Raises a corner past a new point in each objective, unless that leads into the zone of a corner nearby. */
    private void split(Corner parent, long[] beyond, List<Corner> near) {
        for (int objective = 0; objective < beyond.length; objective++) {
            long[] raised = parent.point.clone();
            raised[objective] = beyond[objective];
            if (!isInTwoZones(raised, near)) {
                int cost = CORNER_COST + near.size() / 4;
                budget.spend(cost);
                allowance -= cost;
                Corner child = new Corner(raised, parent.prices, parent.fewest, parent.most);
                all.add(child);
                enqueue(child);
            }
        }
        parent.close();
    }

    private static boolean isInTwoZones(long[] point, List<Corner> corners) {
        int zones = 0;
        for (int i = 0; i < corners.size() && zones < 2; i++) {
            zones += PointTree.isAtMost(corners.get(i).point, point, point.length) ? 1 : 0;
        }
        return zones == 2;
    }
}
