package org.foresolve.problem.path;

import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontBudget;
import org.foresolve.support.InputException;

/**
 * Costs restated as detours: what taking an arc adds to the least total that a route can still reach.
 *
 * <p>A route's detours add up to its cost less the optimum, so they rank routes as the costs do. None is negative
 * (Johnson, 1977), and a best-first search on them is A* with a perfect heuristic. Decimal costs are first scaled to
 * whole numbers, whose sums are exact: 0.1 + 0.2 then ties with 0.3.
 */
final class Detours {
    private static final double LARGEST_DECIMAL_SCALE = 1e12;
    private static final double LARGEST_EXACT_TOTAL = 0x1p49;

    /** Each arc's detour, which is infinite outside the corridor. */
    final double[] ofArc;

    private final RouteTree tree;
    private final double epsilon;
    private double optimum;
    private boolean whole;

    Detours(Corridor corridor, double epsilon) {
        this.tree = RouteTree.of(corridor);
        this.ofArc = new double[corridor.includes.length];
        this.epsilon = epsilon;
    }

    /** Restates one objective's true costs. */
    void measure(double[] costs, FrontBudget budget) {
        if (load(costs) < tree.costFloor()) {
            BellmanFord.grow(tree, ofArc, budget);
        } else {
            tree.grow(ofArc);
        }
        subtractDistances();
    }

    /** Returns the best route for one objective's true costs, and leaves the detours unmeasured. */
    Decision solve(double[] costs, FrontBudget budget) {
        if (load(costs) < tree.costFloor()) {
            BellmanFord.grow(tree, ofArc, budget);
        } else {
            tree.growToSource(ofArc);
        }
        return tree.route();
    }

    /** Returns a route without detours. */
    Decision bestRoute() {
        return tree.route();
    }

    /**
     * Returns the largest detour that may stand for this one within epsilon. A total that is still negative allows
     * nothing, since the rest of the route may bring it to 0.
     */
    double largestStandingFor(double detour) {
        return detour + epsilon * Math.max(optimum + detour, 0);
    }

    /**
     * Returns the part of that allowance which a trail has earned by the time it reaches a node. If it could use all at
     * once, none would be left for the rest of the route.
     */
    double allowanceAt(int node, double detour) {
        return epsilon * Math.max(optimum + detour - Math.max(tree.distances[node], 0), 0);
    }

    /** Returns the least detour for which this one may stand within epsilon. */
    double leastStoodFor(double detour) {
        return detour - epsilon / (1 + epsilon) * Math.max(optimum + detour, 0);
    }

    /** Returns a bound on the detours of the routes for which this one may not stand. */
    double largestMissedBy(double detour) {
        return Math.min(leastStoodFor(detour), whole ? detour - 1 : detour);
    }

    /** Copies the corridor's costs, as whole numbers if they are decimals, and returns the least. */
    private double load(double[] costs) {
        boolean[] includes = tree.corridor.includes;
        double scale = 1;
        double total = 0;
        double least = 0;
        for (int arc = 0; arc < ofArc.length; arc++) {
            double cost = includes[arc] ? costs[arc] : 0;
            while (scale <= LARGEST_DECIMAL_SCALE && Math.rint(cost * scale) / scale != cost) {
                scale *= 10;
            }
            total += Math.abs(cost);
            least = cost < least ? cost : least;
            ofArc[arc] = cost;
        }
        if (!Double.isFinite(2 * total)) {
            throw new InputException("A front needs finite costs, but the arcs' costs add up to " + 2 * total + ".");
        }
        whole = scale <= LARGEST_DECIMAL_SCALE && total * scale <= LARGEST_EXACT_TOTAL;
        if (whole && scale > 1) {
            for (int arc = 0; arc < ofArc.length; arc++) {
                ofArc[arc] = Math.rint(ofArc[arc] * scale);
            }
        }
        return least;
    }

    private void subtractDistances() {
        boolean[] includes = tree.corridor.includes;
        double[] distances = tree.distances;
        optimum = distances[tree.corridor.source];
        for (int arc = 0; arc < ofArc.length; arc++) {
            double detour = ofArc[arc] + distances[tree.heads[arc]] - distances[tree.tails[arc]];
            ofArc[arc] = includes[arc] ? Math.max(detour, 0) : Double.POSITIVE_INFINITY;
        }
    }
}
