package org.foresolve.problem.path;

import java.util.Arrays;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontBudget;

/**
 * BOA* (Hernández et al., "A simple and fast bi-objective search algorithm", 2020) on detours.
 *
 * <p>Trails leave the queue in lexicographic order, so one is dominated just if an earlier one reached its node, or the
 * target, with no more of the second objective. That takes one comparison.
 */
final class BiObjectiveSearch {
    /**
     * The points that a search looks for: below both limits, and with a weighted sum of at most {@code sumLimit}.
     *
     * @param sumsToGo for each node, at most the least weighted sum of detours from there to the target
     */
    record Region(
            double firstLimit,
            double secondLimit,
            double firstWeight,
            double secondWeight,
            double[] sumsToGo,
            double sumLimit) {}

    private final int target;
    private final int[] firstSlots;
    private final int[] arcsOut;
    private final int[] heads;
    private final double[] firstDetours;
    private final double[] secondDetours;

    private final Trails trails;
    private final MinHeap open = new MinHeap();
    private final double[] leastSeconds;

    // The arrivals at the target, in lexicographic order.
    private double[] points = new double[32];
    private int[] arrivals = new int[16];
    private int found;

    BiObjectiveSearch(Corridor corridor, Detours first, Detours second) {
        this.target = corridor.target;
        this.firstSlots = corridor.graph.outgoing().first;
        this.arcsOut = corridor.graph.outgoing().arcs;
        this.heads = corridor.graph.outgoing().farEnds;
        this.firstDetours = first.ofArc;
        this.secondDetours = second.ofArc;
        this.trails = new Trails(corridor);
        this.leastSeconds = new double[corridor.graph.nodes().size()];
    }

    /** Finds the front's points in a region, or returns false once that has taken more than {@code mostTrails}. */
    boolean search(Region region, int mostTrails, FrontBudget budget) {
        Arrays.fill(leastSeconds, region.secondLimit);
        trails.clear();
        open.clear();
        found = 0;
        open.add(0, 0, Trails.START);
        while (!open.isEmpty() && trails.size() <= mostTrails) {
            expandLeast(region, budget);
        }
        return open.isEmpty();
    }

    int found() {
        return found;
    }

    double first(int point) {
        return points[2 * point];
    }

    double second(int point) {
        return points[2 * point + 1];
    }

    void addRoutesTo(List<Decision> routes) {
        for (int point = 0; point < found; point++) {
            routes.add(trails.route(arrivals[point]));
        }
    }

    private void expandLeast(Region region, FrontBudget budget) {
        double first = open.key();
        double second = open.secondKey();
        int trail = open.item();
        open.remove();
        int node = trails.end(trail);
        if (isDominated(node, second)) {
            return;
        }
        leastSeconds[node] = second;
        if (node == target) {
            arrive(trail, first, second);
            budget.checkPoints(found);
            return;
        }
        for (int slot = firstSlots[node]; slot < firstSlots[node + 1]; slot++) {
            int arc = arcsOut[slot];
            double nextFirst = first + firstDetours[arc];
            double nextSecond = second + secondDetours[arc];
            if (!isDominated(heads[arc], nextSecond) && leadsInto(region, heads[arc], nextFirst, nextSecond)) {
                budget.spend(1);
                open.add(nextFirst, nextSecond, trails.extend(trail, arc));
            }
        }
    }

    private boolean isDominated(int node, double second) {
        return second >= leastSeconds[node] || second >= leastSeconds[target];
    }

    private static boolean leadsInto(Region region, int node, double first, double second) {
        return first < region.firstLimit
                && region.firstWeight * first + region.secondWeight * second + region.sumsToGo[node] <= region.sumLimit;
    }

    private void arrive(int trail, double first, double second) {
        if (found == arrivals.length) {
            arrivals = Arrays.copyOf(arrivals, 2 * found);
            points = Arrays.copyOf(points, 4 * found);
        }
        points[2 * found] = first;
        points[2 * found + 1] = second;
        arrivals[found++] = trail;
    }
}
