package org.foresolve.problem.path;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.path.BiObjectiveSearch.Region;
import org.jspecify.annotations.Nullable;

/**
 * Exact fronts for two objectives. A small one takes a single {@link BiObjectiveSearch}.
 *
 * <p>On a large one nearly all of that search's trails lead nowhere, since it bounds each objective apart. So the front
 * is cut at supported points into sectors, as in the two-phase method (Raith and Ehrgott, "A comparison of solution
 * strategies for biobjective shortest path problems", 2009). A sector is searched only in a thin band of the weighted sum
 * that is level between its two ends, where the cheapest sum from each node to the target is a far tighter bound.
 *
 * <p>The points in a band form a staircase, and any missing point lies below one of its outer corners. The sector is
 * therefore complete once those corners are inside the band, which is widened until they are. A sector that bulges so
 * much that its band is costly is split at its best weighted sum, which makes two flatter ones.
 */
final class TwoPhaseSearch {
    private static final double INFINITY = Double.POSITIVE_INFINITY;
    private static final double ROUNDING = 1e-11;

    // A band's width is a share of the way from the line between a sector's ends to their common outer corner.
    private static final double NARROWEST_BAND = 1.0 / 64;
    private static final double FIRST_BAND_PER_BULGE = 1.5;
    private static final double SPLIT_BAND_PER_BULGE = 3;

    private final Corridor corridor;
    private final Detours first;
    private final Detours second;
    private final int affordableTrails;
    private final BiObjectiveSearch search;
    private final Region everywhere;
    private @Nullable RouteTree sumTree;
    private double[] sums = {};

    /** A supported point, as detours. */
    private record End(double first, double second) {}

    /** Takes how many trails a search may make before a tighter bound is worth its price. */
    TwoPhaseSearch(Corridor corridor, Detours first, Detours second, int affordableTrails) {
        this.corridor = corridor;
        this.first = first;
        this.second = second;
        this.affordableTrails = affordableTrails;
        this.search = new BiObjectiveSearch(corridor, first, second);
        this.everywhere = new Region(
                INFINITY, INFINITY, 0, 0, new double[corridor.graph.nodes().size()], INFINITY);
    }

    /** Returns a route for each point of the front of the detours as they are now, and perhaps two that tie. */
    List<Decision> routes(FrontBudget budget) {
        List<Decision> routes = new ArrayList<>();
        if (search.search(everywhere, affordableTrails, budget)) {
            search.addRoutesTo(routes);
        } else {
            End left = addEnd(first.bestRoute(), routes);
            End right = addEnd(second.bestRoute(), routes);
            addSector(left, right, routes, budget);
        }
        return routes;
    }

    private End addEnd(Decision route, List<Decision> routes) {
        routes.add(route);
        return new End(route.dot(first.ofArc), route.dot(second.ofArc));
    }

    /** Adds the points that are better than the right end in the first objective, and the left end in the second. */
    private void addSector(End left, End right, List<Decision> routes, FrontBudget budget) {
        if (left.first >= right.first || right.second >= left.second) {
            return;
        }
        // The routes may include the two outermost ends without their being on the front.
        budget.checkPoints(routes.size() - 2);
        budget.checkTime();
        double firstWeight = 1 / (right.first - left.first);
        double secondWeight = 1 / (left.second - right.second);
        RouteTree tree = growSumTree(firstWeight, secondWeight);
        double level = firstWeight * left.first + secondWeight * left.second;
        double noise = ROUNDING * (level + 1);
        double best = tree.distances[corridor.source];
        double bulge = level - best - noise;
        double band = Math.max(FIRST_BAND_PER_BULGE * bulge, NARROWEST_BAND);
        while (true) {
            Region region = new Region(
                    right.first, left.second, firstWeight, secondWeight, tree.distances, best + band + noise);
            boolean maySplit = band <= SPLIT_BAND_PER_BULGE * bulge;
            boolean ok = search.search(region, maySplit ? affordableTrails : Integer.MAX_VALUE, budget);
            if (!ok) {
                End middle = addEnd(tree.route(), routes);
                addSector(left, middle, routes, budget);
                addSector(middle, right, routes, budget);
                return;
            }
            double needed = farthestCorner(region) - best;
            if (needed <= band) {
                search.addRoutesTo(routes);
                return;
            }
            band = Math.min(needed, 2 * band);
        }
    }

    /** Returns the greatest weighted sum among the outer corners of the staircase that was just found. */
    private double farthestCorner(Region region) {
        double farthest = 0;
        for (int step = 0; step <= search.found(); step++) {
            double cornerFirst = step < search.found() ? search.first(step) : region.firstLimit();
            double cornerSecond = step > 0 ? search.second(step - 1) : region.secondLimit();
            farthest = Math.max(farthest, region.firstWeight() * cornerFirst + region.secondWeight() * cornerSecond);
        }
        return farthest;
    }

    private RouteTree growSumTree(double firstWeight, double secondWeight) {
        if (sumTree == null) {
            sumTree = RouteTree.of(corridor);
            sums = new double[first.ofArc.length];
        }
        for (int arc = 0; arc < sums.length; arc++) {
            sums[arc] = firstWeight * first.ofArc[arc] + secondWeight * second.ofArc[arc];
        }
        sumTree.grow(sums);
        return sumTree;
    }
}
