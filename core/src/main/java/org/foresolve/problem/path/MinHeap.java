package org.foresolve.problem.path;

import java.util.Arrays;

/** A binary heap of integers, ordered by a key and then by a second key. */
final class MinHeap {
    private static final int FIRST_CAPACITY = 64;

    private double[] keys = new double[FIRST_CAPACITY];
    private double[] secondKeys = new double[FIRST_CAPACITY];
    private int[] items = new int[FIRST_CAPACITY];
    private int size;

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Returns the least item. */
    int item() {
        return items[0];
    }

    double key() {
        return keys[0];
    }

    double secondKey() {
        return secondKeys[0];
    }

    void add(double key, double secondKey, int item) {
        if (size == items.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            secondKeys = Arrays.copyOf(secondKeys, 2 * size);
            items = Arrays.copyOf(items, 2 * size);
        }
        rise(size++, key, secondKey, item);
    }

    /** Removes the least item. Its hole sinks to the bottom, where the last item most likely belongs. */
    void remove() {
        int last = --size;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            if (precedes(keys[child + 1], secondKeys[child + 1], child)) {
                child++;
            }
            move(child, hole);
            hole = child;
        }
        rise(hole, keys[last], secondKeys[last], items[last]);
    }

    private void rise(int hole, double key, double secondKey, int item) {
        while (hole > 0 && precedes(key, secondKey, (hole - 1) >> 1)) {
            move((hole - 1) >> 1, hole);
            hole = (hole - 1) >> 1;
        }
        keys[hole] = key;
        secondKeys[hole] = secondKey;
        items[hole] = item;
    }

    private boolean precedes(double key, double secondKey, int slot) {
        return key < keys[slot] || (key == keys[slot] && secondKey < secondKeys[slot]);
    }

    private void move(int from, int to) {
        keys[to] = keys[from];
        secondKeys[to] = secondKeys[from];
        items[to] = items[from];
    }
}
