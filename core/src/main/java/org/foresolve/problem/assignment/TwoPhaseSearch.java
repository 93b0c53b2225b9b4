package org.foresolve.problem.assignment;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.pareto.WeightedSum;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.foresolve.problem.SupportedFrontSolver;

/**
 * One front, by the two-phase method (Przybylski, Gandibleux and Ehrgott, 2010). Weighted sums give the convex hull,
 * and every other point lies behind one of its facets. Each zone that may hold one goes to its nearest facet, and ever
 * deeper {@link Slab}s behind that facet are searched until one holds the whole zone.
 */
final class TwoPhaseSearch {
    // A slab's work grows steeply with depth, while the points in a shallow one make the zones, and the need, smaller.
    private static final int FIRST_WIDTH = 32;
    private static final int WIDENING = 4;
    private static final double DEEPENING = 2;

    private final Pairs pairs;
    private final double[][] costs;
    private final FrontLimits limits;
    private final FrontBudget budget;
    private final AugmentingPaths solver;
    private final double[] weighted;
    private final Resolution[] resolutions;
    private final Zones zones;
    private final List<Facet> facets = new ArrayList<>();
    private List<Decision> found = new ArrayList<>();

    TwoPhaseSearch(Pairs pairs, double[][] costs, FrontLimits limits) {
        this.pairs = pairs;
        this.costs = costs;
        this.limits = limits;
        this.budget = new FrontBudget(limits);
        this.solver = new AugmentingPaths(pairs);
        this.weighted = new double[costs[0].length];
        this.resolutions = new Resolution[costs.length];
        double[] beyondAll = new double[costs.length];
        for (int objective = 0; objective < costs.length; objective++) {
            resolutions[objective] = new Resolution(pairs, costs[objective], limits.epsilon());
            beyondAll[objective] = Double.MIN_NORMAL;
            for (int variable : pairs.variables) {
                beyondAll[objective] += 2 * Math.abs(costs[objective][variable]);
            }
        }
        this.zones = new Zones(beyondAll);
    }

    Front front(Problem problem) {
        FrontLimits finer = new FrontLimits(limits.points(), limits.time(), limits.epsilon() / 8);
        SupportedFrontSolver.Hull hull = new SupportedFrontSolver(problem, finer).hull(costs, budget);
        if (costs.length == 1) {
            return hull.front();
        }
        for (int i = 0; i < hull.front().size(); i++) {
            if (zones.contains(hull.front().points()[i])) {
                add(hull.front().decisions().get(i));
            }
        }
        double[] ideal = hull.front().ideal();
        double[] ranges = hull.front().nadir();
        for (int objective = 0; objective < ranges.length; objective++) {
            ranges[objective] -= ideal[objective];
        }
        for (double[] weights : hull.facets()) {
            facets.add(new Facet(weights, ranges));
        }
        while (!zones.corners.isEmpty()) {
            zones.corners.removeIf(this::isSearched);
            for (Facet facet : facets) {
                facet.deepen();
            }
        }
        return frontSoFar();
    }

    /** Returns whether some slab held the whole zone. If none did, it asks the nearest facet for one. */
    private boolean isSearched(double[] corner) {
        Facet nearest = facets.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (Facet facet : facets) {
            double gap = facet.gap(corner);
            if (gap <= facet.searched) {
                return true;
            }
            if (gap < least * facet.spread) {
                least = gap / facet.spread;
                nearest = facet;
            }
        }
        nearest.needed = Math.max(nearest.needed, nearest.gap(corner));
        return false;
    }

    private void add(Decision decision) {
        double[] toBeat = new double[costs.length];
        for (int objective = 0; objective < costs.length; objective++) {
            toBeat[objective] = resolutions[objective].toBeat(decision);
        }
        zones.exclude(toBeat);
        found.add(decision);
        if (found.size() > limits.points() * 1.125) {
            found = new ArrayList<>(frontSoFar().decisions());
        }
    }

    private Front frontSoFar() {
        Front front = Front.ofTotals(costs, found, limits.epsilon() == 0);
        budget.checkPoints(front.size());
        return front;
    }

    /** A weighted sum. Depths are measured from its optimum. */
    private final class Facet {
        private final double[] weights;
        private final Matching optimum;
        private final double height;
        private final double magnitude;
        // Makes the depths of different facets comparable.
        private final double spread;
        private double searched;
        private double needed;
        private double reach = Double.POSITIVE_INFINITY;
        private int width = FIRST_WIDTH;

        Facet(double[] weights, double[] ranges) {
            budget.checkTime();
            WeightedSum.combine(weights, costs, weighted);
            this.weights = weights;
            this.optimum = new Matching(solver.solve(weighted));
            Decision best = Decision.choosing(optimum.pairOfRow);
            this.height = best.dot(weighted);
            double sum = 0;
            double length = 0;
            for (int objective = 0; objective < costs.length; objective++) {
                sum += weights[objective] * Resolution.magnitude(best, costs[objective]);
                length = Math.hypot(length, weights[objective] * ranges[objective]);
            }
            this.magnitude = sum;
            this.spread = length;
        }

        double gap(double[] corner) {
            return WeightedSum.of(weights, corner) - height;
        }

        void deepen() {
            if (needed > searched) {
                search(Math.min(needed, reach));
            }
            needed = 0;
        }

        private void search(double depth) {
            WeightedSum.combine(weights, costs, weighted);
            Slab slab = new Slab(pairs, costs, weighted, optimum, depth, Resolution.ROUNDING * (magnitude + depth));
            for (Slab.Label label : slab.assignments(width, budget)) {
                if (zones.contains(label.totals())) {
                    add(label.decision(pairs.rows()));
                }
            }
            searched = Math.max(searched, slab.reducedDepth().orElse(depth));
            reach = searched > 0 && searched < needed ? DEEPENING * searched : Double.POSITIVE_INFINITY;
            width *= slab.reducedDepth().isPresent() ? WIDENING : 1;
        }
    }
}
