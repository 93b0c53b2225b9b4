package org.foresolve.problem.knapsack;

import java.util.Arrays;
import java.util.Comparator;
import org.foresolve.problem.Solver;

/** Branch and bound, with the items in order of their cost. */
final class KnapsackSolver implements Solver {
    private final Packing packing;
    private final long[] room;
    private final Integer[] order;
    private final int[] path;
    private final int[] best;
    private final double[] values;
    private int bestSize;
    private double bestValue;

    KnapsackSolver(Packing packing) {
        this.packing = packing;
        room = packing.capacities().clone();
        order = new Integer[packing.size()];
        path = new int[packing.size()];
        best = new int[packing.size()];
        values = new double[packing.size()];
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        Arrays.setAll(values, item -> Math.max(0, -costs[packing.items()[item]]));
        Arrays.setAll(order, item -> item);
        Arrays.sort(order, Comparator.comparingDouble(item -> -values[item] / (share(item) + 1e-300)));
        bestSize = 0;
        bestValue = 0;
        search(0, 0, 0, room.length);
        Arrays.fill(decision, 0);
        for (int i = 0; i < bestSize; i++) {
            decision[packing.items()[best[i]]] = 1;
        }
    }

    private double share(int item) {
        double share = 0;
        for (int c = 0; c < room.length; c++) {
            share += packing.weights()[c][item] / Math.max(1.0, (double) packing.capacities()[c]);
        }
        return share;
    }

    private void search(int from, int depth, double value, double left) {
        if (value > bestValue * (1 + 1e-13)) {
            bestValue = value;
            bestSize = depth;
            System.arraycopy(path, 0, best, 0, depth);
        }
        for (int i = from; i < order.length && value + bound(i, left) > bestValue * (1 + 1e-13); i++) {
            int item = order[i];
            boolean fits = values[item] > 0;
            for (int c = 0; c < room.length; c++) {
                room[c] -= packing.weights()[c][item];
                fits &= room[c] >= 0;
            }
            if (fits) {
                path[depth] = item;
                search(i + 1, depth + 1, value + values[item], left - share(item));
            }
            for (int c = 0; c < room.length; c++) {
                room[c] += packing.weights()[c][item];
            }
        }
    }

    private double bound(int from, double space) {
        double left = Math.max(0, space);
        double bound = 0;
        for (int i = from; i < order.length; i++) {
            double share = share(order[i]);
            if (share > left) {
                return bound + values[order[i]] * left / share;
            }
            left -= share;
            bound += values[order[i]];
        }
        return bound;
    }
}
