package org.foresolve.problem.knapsack;

/** The kinks of a convex function along a line. Its minimum is their weighted median, which needs no full sort. */
final class Breakpoints {
    private final int[] columns;
    private final double[] steps;
    private final double[] bends;
    private int size;

    Breakpoints(int capacity) {
        columns = new int[capacity];
        steps = new double[capacity];
        bends = new double[capacity];
    }

    void clear() {
        size = 0;
    }

    /** Adds a kink at which the slope rises by {@code bend}. */
    void add(int column, double step, double bend) {
        columns[size] = column;
        steps[size] = step;
        bends[size++] = bend;
    }

    int column(int index) {
        return columns[index];
    }

    double step(int index) {
        return steps[index];
    }

    /** Returns the index of the kink that ends this descent, after moving the nearer ones before it; or else -1. */
    int passUntil(double descent) {
        double left = descent;
        int from = 0;
        int to = size;
        while (from < to) {
            int middle = partition(from, to);
            double nearer = 0;
            for (int i = from; i < middle; i++) {
                nearer += bends[i];
            }
            if (nearer >= left) {
                to = middle;
            } else if (nearer + bends[middle] >= left || middle + 1 == to) {
                return middle + 1 < size || nearer + bends[middle] >= left ? middle : -1;
            } else {
                left -= nearer + bends[middle];
                from = middle + 1;
            }
        }
        return -1;
    }

    private int partition(int from, int to) {
        swap((from + to) >>> 1, to - 1);
        double pivot = steps[to - 1];
        int middle = from;
        for (int i = from; i < to - 1; i++) {
            int nearer = steps[i] < pivot ? 1 : 0;
            swap(i, middle);
            middle += nearer;
        }
        swap(middle, to - 1);
        return middle;
    }

    private void swap(int i, int j) {
        int column = columns[i];
        double step = steps[i];
        double bend = bends[i];
        columns[i] = columns[j];
        steps[i] = steps[j];
        bends[i] = bends[j];
        columns[j] = column;
        steps[j] = step;
        bends[j] = bend;
    }
}
