package org.foresolve.problem.path;

import java.util.Arrays;
import org.foresolve.problem.FrontBudget;

/**
 * BOA* (Hernández et al., "A simple and fast bi-objective search algorithm", 2020) on detours.
 *
 * <p>Trails leave the queue in lexicographic order, so one is dominated just if an earlier one reached its node, or the
 * target, with no more of the second objective. That takes one comparison. With epsilon, an arrival also stands for
 * the trails that are a little better.
 */
final class BiObjectiveSearch extends TrailSearch {
    private final double[] firstDetours;
    private final double[] secondDetours;
    private final Detours secondObjective;
    private final double[] leastSeconds;

    BiObjectiveSearch(Corridor corridor, Detours first, Detours second) {
        super(corridor);
        this.firstDetours = first.ofArc;
        this.secondDetours = second.ofArc;
        this.secondObjective = second;
        this.leastSeconds = new double[corridor.graph.nodes().size()];
    }

    @Override
    void start() {
        Arrays.fill(leastSeconds, Double.POSITIVE_INFINITY);
        open.add(0, 0, Trails.START);
    }

    @Override
    void expandLeast(Region region, FrontBudget budget) {
        double first = open.key();
        double second = open.secondKey();
        int trail = open.item();
        open.remove();
        int node = trails.end(trail);
        if (isDominated(node, second)) {
            return;
        }
        if (node == corridor.target) {
            leastSeconds[node] = secondObjective.leastStoodFor(second);
            arrive(trail, budget);
            return;
        }
        leastSeconds[node] = second;
        for (int slot = outgoing.first[node]; slot < outgoing.first[node + 1]; slot++) {
            int arc = outgoing.arcs[slot];
            int head = outgoing.farEnds[arc];
            double nextFirst = first + firstDetours[arc];
            double nextSecond = second + secondDetours[arc];
            if (!isDominated(head, nextSecond) && region.admits(head, nextFirst, nextSecond)) {
                budget.spend(1);
                open.add(nextFirst, nextSecond, trails.extend(trail, arc));
            }
        }
    }

    private boolean isDominated(int node, double second) {
        return second >= leastSeconds[node] || second >= leastSeconds[corridor.target];
    }
}
