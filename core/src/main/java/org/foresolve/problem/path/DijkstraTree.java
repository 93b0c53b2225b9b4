package org.foresolve.problem.path;

import java.util.Arrays;

/**
 * Cheapest routes on a graph with cycles (Dijkstra, 1959), searched backward from the target.
 *
 * <p>Negative costs count as 0. The cheapest simple path would otherwise be NP-hard to find.
 */
final class DijkstraTree extends RouteTree {
    private static final int NO_NODE = -1;

    private final MinHeap open = new MinHeap();
    private final int[] firstSlots;
    private final int[] arcsIn;

    DijkstraTree(Corridor corridor) {
        super(corridor);
        this.firstSlots = corridor.graph.incoming().first;
        this.arcsIn = corridor.graph.incoming().arcs;
    }

    @Override
    public double costFloor() {
        return 0;
    }

    @Override
    void grow(double[] costs) {
        growUntil(NO_NODE, costs);
    }

    @Override
    void growToSource(double[] costs) {
        growUntil(corridor.source, costs);
    }

    private void growUntil(int lastNode, double[] costs) {
        // NaN marks a node as unseen, so that even an infinite distance improves on it.
        Arrays.fill(distances, Double.NaN);
        distances[corridor.target] = 0;
        open.clear();
        open.add(0, 0, corridor.target);
        while (!open.isEmpty() && open.item() != lastNode) {
            settleNearest(costs);
        }
    }

    private void settleNearest(double[] costs) {
        double distance = open.key();
        int node = open.item();
        open.remove();
        if (distance > distances[node]) {
            return;
        }
        for (int slot = firstSlots[node]; slot < firstSlots[node + 1]; slot++) {
            int arc = arcsIn[slot];
            int tail = tails[arc];
            double offered = costs[arc] > 0 ? distance + costs[arc] : distance;
            if (!(offered >= distances[tail]) && corridor.includes[arc]) {
                distances[tail] = offered;
                nextArcs[tail] = arc;
                open.add(offered, 0, tail);
            }
        }
    }
}
