package org.foresolve.problem.path;

import java.util.Arrays;

/**
 * A binary heap of integers, ordered by a key and then by a second key.
 *
 * <p>No key may be negative. Their bits then order as they do, and the lesser of two children is found by arithmetic,
 * where a branch would be mispredicted half of the time.
 */
final class MinHeap {
    private static final int FIRST_CAPACITY = 64;

    private long[] keys = new long[FIRST_CAPACITY];
    private long[] secondKeys = new long[FIRST_CAPACITY];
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
        return Double.longBitsToDouble(keys[0]);
    }

    double secondKey() {
        return Double.longBitsToDouble(secondKeys[0]);
    }

    void add(double key, double secondKey, int item) {
        if (size == items.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            secondKeys = Arrays.copyOf(secondKeys, 2 * size);
            items = Arrays.copyOf(items, 2 * size);
        }
        rise(size++, Double.doubleToRawLongBits(key), Double.doubleToRawLongBits(secondKey), item);
    }

    /** Removes the least item. Its hole sinks to the bottom, where the last item most likely belongs. */
    void remove() {
        int last = --size;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            child += (int) (compare(keys[child + 1], secondKeys[child + 1], child) >>> 63);
            move(child, hole);
            hole = child;
        }
        rise(hole, keys[last], secondKeys[last], items[last]);
    }

    private void rise(int hole, long key, long secondKey, int item) {
        while (hole > 0 && compare(key, secondKey, (hole - 1) >> 1) < 0) {
            move((hole - 1) >> 1, hole);
            hole = (hole - 1) >> 1;
        }
        keys[hole] = key;
        secondKeys[hole] = secondKey;
        items[hole] = item;
    }

    /** Is negative if the keys precede the slot's: a subtraction in which the second keys borrow from the first. */
    private long compare(long key, long secondKey, int slot) {
        return key - keys[slot] + ((secondKey - secondKeys[slot]) >> 63);
    }

    private void move(int from, int to) {
        keys[to] = keys[from];
        secondKeys[to] = secondKeys[from];
        items[to] = items[from];
    }
}
