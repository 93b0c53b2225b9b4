package org.foresolve.problem.path;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.jspecify.annotations.Nullable;

/**
 * Finds a large front of two objectives piece by piece.
 *
 * <p>A plain search bounds each objective apart, so on a large graph nearly all its trails lead nowhere. Here the front
 * is cut at supported points into sectors, as in the two-phase method (Raith and Ehrgott, "A comparison of solution
 * strategies for biobjective shortest path problems", 2009). A sector is searched only in a thin band above the least
 * weighted sum that is level between its ends, and the least such sum from each node is a far tighter bound.
 *
 * <p>The known points form a staircase, and any missing point lies below one of its outer corners. The band is widened
 * until it holds them all. A sector that bulges so much that its band is costly is split in two flatter ones.
 */
final class Sectors {
    private static final double ROUNDING = 1e-11;

    // Bands and bulges are weighted sums, which rise by 1 from a sector's ends to their common outer corner.
    private static final double NARROWEST_BAND = 1.0 / 64;
    private static final double FIRST_BAND_PER_BULGE = 1.5;
    private static final double SPLIT_BAND_PER_BULGE = 3;

    private final Detours first;
    private final Detours second;
    private final TrailSearch quick;
    private final int affordableTrails;
    private final TrailSearch lastResort;
    private final FrontBudget budget;
    private final RouteTree sumTree;
    private final double[] sums;
    private final Set<Decision> routes = new LinkedHashSet<>();

    /** The last resort searches the sectors that are too costly for the quick search, and too flat to split. */
    Sectors(Detours[] detours, TrailSearch quick, int affordableTrails, TrailSearch lastResort, FrontBudget budget) {
        this.first = detours[0];
        this.second = detours[1];
        this.quick = quick;
        this.affordableTrails = affordableTrails;
        this.lastResort = lastResort;
        this.budget = budget;
        this.sumTree = RouteTree.of(quick.corridor);
        this.sums = new double[first.ofArc.length];
    }

    /** Returns a route for each point of the front. The first and the last may be dominated. */
    List<Decision> routes() {
        addBetween(first.bestRoute(), second.bestRoute());
        return List.copyOf(routes);
    }

    private void addBetween(Decision left, Decision right) {
        Front ends = staircase(List.of(left, right), List.of());
        Front found = ends.size() == 1 ? ends : searchBands(ends);
        if (found == null) {
            Decision middle = sumTree.route();
            addBetween(left, middle);
            addBetween(middle, right);
        } else {
            routes.addAll(found.decisions());
            budget.checkPoints(routes.size() - 2);
        }
    }

    /** Returns the front between two ends, or null if the sector is better split at the sum tree's route. */
    private @Nullable Front searchBands(Front ends) {
        double[] corner = ends.nadir();
        double[] weights = {1 / (corner[0] - ends.ideal()[0]), 1 / (corner[1] - ends.ideal()[1])};
        double cornerSum = weights[0] * corner[0] + weights[1] * corner[1];
        double noise = ROUNDING * cornerSum;
        double leastSum = growSumTree(weights);
        double bulge = cornerSum - 1 - leastSum - noise;
        double firstBand = Math.max(FIRST_BAND_PER_BULGE * bulge, NARROWEST_BAND);
        Front known = ends;
        double band = -noise;
        double needed = farthestCorner(known, weights) - leastSum;
        while (needed > band) {
            band = Math.min(needed, Math.max(2 * band, firstBand));
            Region region = new Region(
                    corner[0], corner[1], weights[0], weights[1], sumTree.distances, leastSum + band + noise);
            if (quick.covers(region, affordableTrails, budget)) {
                known = staircase(ends.decisions(), quick.routes());
            } else if (bulge > 0 && band <= SPLIT_BAND_PER_BULGE * bulge) {
                return null;
            } else {
                lastResort.covers(region, TrailSearch.UNLIMITED, budget);
                known = staircase(ends.decisions(), lastResort.routes());
            }
            needed = farthestCorner(known, weights) - leastSum;
        }
        return known;
    }

    private Front staircase(List<Decision> ends, List<Decision> between) {
        List<Decision> all = new ArrayList<>(ends);
        all.addAll(between);
        return Front.ofTotals(new double[][] {first.ofArc, second.ofArc}, all, true);
    }

    /** Returns the greatest weighted sum that a point can have if no point of the staircase stands for it. */
    private double farthestCorner(Front staircase, double[] weights) {
        double[][] points = staircase.points();
        double farthest = Double.NEGATIVE_INFINITY;
        for (int step = 1; step < points.length; step++) {
            double firstMissed = first.largestMissedBy(points[step][0]);
            double secondMissed = second.largestMissedBy(points[step - 1][1]);
            farthest = Math.max(farthest, weights[0] * firstMissed + weights[1] * secondMissed);
        }
        return farthest;
    }

    /** Returns the least weighted sum of any route. */
    private double growSumTree(double[] weights) {
        budget.checkTime();
        for (int arc = 0; arc < sums.length; arc++) {
            sums[arc] = weights[0] * first.ofArc[arc] + weights[1] * second.ofArc[arc];
        }
        sumTree.grow(sums);
        return sumTree.distances[quick.corridor.source];
    }
}
