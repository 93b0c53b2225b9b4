package org.foresolve.problem.path;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.foresolve.problem.FrontBudget;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/**
 * Cheapest routes under negative costs on a graph with cycles, by the queue-based method of Bellman, Ford and Moore.
 *
 * <p>A negative cycle shows as a cycle among the nodes' next arcs, which is looked for after as many steps as there are
 * nodes (Cherkassky and Goldberg, "Negative-cycle detection algorithms", 1999).
 */
final class BellmanFord {
    // A smaller gain than this share of a distance is rounding, which must not turn a zero cycle into a negative one.
    private static final double ROUNDING = 0x1p-50;

    private final RouteTree tree;
    private final Corridor corridor;
    private final double[] costs;
    private final Deque<Integer> queue = new ArrayDeque<>();
    private final boolean[] queued;

    private BellmanFord(RouteTree tree, double[] costs) {
        this.tree = tree;
        this.corridor = tree.corridor;
        this.costs = costs;
        this.queued = new boolean[tree.distances.length];
    }

    /** Fills the tree with every node's route, or refuses a negative cycle. */
    static void grow(RouteTree tree, double[] costs, FrontBudget budget) {
        new BellmanFord(tree, costs).run(budget);
    }

    private void run(FrontBudget budget) {
        Arrays.fill(tree.distances, Double.POSITIVE_INFINITY);
        Arrays.fill(tree.nextArcs, -1);
        tree.distances[corridor.target] = 0;
        queue.add(corridor.target);
        while (!queue.isEmpty()) {
            for (int step = 0; step < queued.length && !queue.isEmpty(); step++) {
                relaxArcsInto(queue.remove());
            }
            refuseCycle();
            budget.checkTime();
        }
    }

    private void relaxArcsInto(int node) {
        queued[node] = false;
        Adjacency incoming = corridor.graph.incoming();
        double distance = tree.distances[node];
        for (int slot = incoming.first[node]; slot < incoming.first[node + 1]; slot++) {
            int arc = incoming.arcs[slot];
            int tail = tree.tails[arc];
            double offered = distance + costs[arc];
            double noise = ROUNDING * Math.abs(distance) + ROUNDING * Math.abs(costs[arc]);
            if (corridor.includes[arc] && offered + noise < tree.distances[tail]) {
                tree.distances[tail] = offered;
                tree.nextArcs[tail] = arc;
                if (!queued[tail]) {
                    queued[tail] = true;
                    queue.add(tail);
                }
            }
        }
    }

    private void refuseCycle() {
        int[] visitedInWalk = new int[queued.length];
        for (int walk = 1; walk <= queued.length; walk++) {
            int node = walk - 1;
            while (visitedInWalk[node] == 0 && tree.nextArcs[node] >= 0) {
                visitedInWalk[node] = walk;
                node = tree.heads[tree.nextArcs[node]];
            }
            if (visitedInWalk[node] == walk) {
                throw negativeCycleThrough(node);
            }
        }
    }

    private InputException negativeCycleThrough(int start) {
        List<String> arcs = new ArrayList<>();
        int node = start;
        do {
            arcs.add(corridor.graph.arcs().get(tree.nextArcs[node]));
            node = tree.heads[tree.nextArcs[node]];
        } while (node != start);
        return new InputException("The arcs " + Names.list(arcs) + " form a negative cycle: going round it improves"
                + " an objective without end. Check their costs, and that no objective of a graph with cycles is"
                + " maximised by mistake.");
    }
}
