package org.foresolve.pareto;

import java.util.Arrays;

/** A stable sort of integers by their keys, without boxing: spreads them over buckets, then finishes by insertion. */
final class KeySort {
    private static final int MOST_FOR_INSERTION = 32;

    private KeySort() {}

    /** Sorts the first {@code count} indexes by their points' values on one axis, and returns those values. */
    static double[] byAxis(double[][] points, int axis, int[] indexes, int count) {
        double[] keys = new double[count];
        for (int i = 0; i < count; i++) {
            keys[i] = points[indexes[i]][axis];
        }
        sort(keys, indexes, count);
        return keys;
    }

    /** Returns 0, 1, 2 and so on. */
    static int[] indexes(int count) {
        int[] indexes = new int[count];
        for (int i = 0; i < count; i++) {
            indexes[i] = i;
        }
        return indexes;
    }

    /** Sorts the first {@code count} keys, and moves the items with them. */
    static void sort(double[] keys, int[] items, int count) {
        if (count > MOST_FOR_INSERTION) {
            spread(keys, items, 0, count);
        }
        for (int next = 1; next < count; next++) {
            double key = keys[next];
            int item = items[next];
            int hole = next;
            for (; hole > 0 && keys[hole - 1] > key; hole--) {
                keys[hole] = keys[hole - 1];
                items[hole] = items[hole - 1];
            }
            keys[hole] = key;
            items[hole] = item;
        }
    }

    private static void spread(double[] keys, int[] items, int from, int to) {
        double least = keys[from];
        double most = least;
        for (int i = from; i < to; i++) {
            least = keys[i] < least ? keys[i] : least;
            most = keys[i] > most ? keys[i] : most;
        }
        double bucketsPerUnit = (to - from - 1) / (most - least);
        if (!(bucketsPerUnit > 0 && bucketsPerUnit < Double.POSITIVE_INFINITY)) {
            return;
        }
        int[] next = bucketStarts(keys, from, to, least, bucketsPerUnit);
        double[] oldKeys = Arrays.copyOfRange(keys, from, to);
        int[] oldItems = Arrays.copyOfRange(items, from, to);
        for (int i = 0; i < oldKeys.length; i++) {
            int place = next[(int) ((oldKeys[i] - least) * bucketsPerUnit)]++;
            keys[place] = oldKeys[i];
            items[place] = oldItems[i];
        }
        for (int bucket = 0, start = from; bucket < oldKeys.length; start = next[bucket++]) {
            if (next[bucket] - start > MOST_FOR_INSERTION) {
                spread(keys, items, start, next[bucket]);
            }
        }
    }

    private static int[] bucketStarts(double[] keys, int from, int to, double least, double bucketsPerUnit) {
        int[] starts = new int[to - from + 1];
        for (int i = from; i < to; i++) {
            starts[1 + (int) ((keys[i] - least) * bucketsPerUnit)]++;
        }
        starts[0] = from;
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        return starts;
    }
}
