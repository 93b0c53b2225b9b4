package org.foresolve.problem.knapsack;

import java.util.Arrays;
import java.util.BitSet;

/** Finds the front for a fixed count by dynamic programming: it keeps the front of each smaller count, item by item. */
final class CountTable implements Shortcut {
    private static final int MOST_POINTS = 2048;
    // A point is its first total, its second total and its items as bits. First totals fall along a front.
    private static final int WIDTH = 3;

    private final int count;
    private final long[][] fronts;
    private final int[] ends;
    private long[] spare = new long[0];

    CountTable(int count) {
        this.count = count;
        fronts = new long[count + 1][WIDTH];
        ends = new int[count + 1];
    }

    @Override
    public boolean fill(Archive archive, Rows rows) {
        int[] betters = new int[rows.size];
        int[] order = contenders(rows, betters);
        Arrays.fill(ends, 0);
        ends[0] = WIDTH;
        for (int place = 0; place < order.length; place++) {
            int item = order[place];
            int fewest = Math.max(betters[item] + 1, count - (order.length - 1 - place));
            for (int taken = Math.min(count, place + 1); taken >= fewest; taken--) {
                merge(taken, rows.gains[0][item], rows.gains[1][item], 1L << item);
                if (ends[taken] > WIDTH * MOST_POINTS) {
                    return false;
                }
            }
        }
        for (int at = 0; at < ends[count]; at += WIDTH) {
            long[] totals = {fronts[count][at], fronts[count][at + 1]};
            if (!archive.covers(totals)) {
                archive.add(totals, variables(rows, fronts[count][at + 2]));
            }
        }
        return true;
    }

    /**
     * Returns the items that may be needed, each after those that dominate it, and counts those betters. The front can
     * be reached by decisions that take an item only with all its betters.
     */
    private int[] contenders(Rows rows, int[] betters) {
        int[] keys = new int[rows.size];
        int size = 0;
        for (int item = 0; item < rows.size; item++) {
            betters[item] = countBetters(rows.gains[0], rows.gains[1], item);
            if (betters[item] < count) {
                keys[size++] = betters[item] * Long.SIZE + item;
            }
        }
        int[] order = Arrays.copyOf(keys, size);
        Arrays.sort(order);
        for (int place = 0; place < size; place++) {
            order[place] %= Long.SIZE;
        }
        return order;
    }

    private static int countBetters(long[] first, long[] second, int item) {
        int betters = 0;
        for (int other = 0; other < first.length; other++) {
            long ahead = first[other] - first[item];
            long above = second[other] - second[item];
            betters += (ahead | above) >= (other < item ? 0 : 1) ? 1 : 0;
        }
        return betters;
    }

    /** Merges the front of one item fewer, with this item added, into the front of this many. */
    private void merge(int taken, long first, long second, long bit) {
        long[] without = fronts[taken];
        long[] with = fronts[taken - 1];
        int withoutEnd = ends[taken];
        int withEnd = ends[taken - 1];
        long[] merged = spare.length < withoutEnd + withEnd ? new long[2 * (withoutEnd + withEnd)] : spare;
        int end = 0;
        int i = 0;
        for (int j = 0; j < withEnd; j += WIDTH) {
            for (; i < withoutEnd && without[i] >= with[j] + first; i += WIDTH) {
                end = append(merged, end, without[i], without[i + 1], without[i + 2]);
            }
            end = append(merged, end, with[j] + first, with[j + 1] + second, with[j + 2] | bit);
        }
        for (; i < withoutEnd; i += WIDTH) {
            end = append(merged, end, without[i], without[i + 1], without[i + 2]);
        }
        spare = without;
        fronts[taken] = merged;
        ends[taken] = end;
    }

    // A point that only ties with the next in its first total stays. The archive drops it in the end.
    private static int append(long[] front, int end, long first, long second, long items) {
        if (end > 0 && second <= front[end - WIDTH + 1]) {
            return end;
        }
        front[end] = first;
        front[end + 1] = second;
        front[end + 2] = items;
        return end + WIDTH;
    }

    private static BitSet variables(Rows rows, long items) {
        BitSet variables = new BitSet();
        for (long rest = items; rest != 0; rest &= rest - 1) {
            variables.set(rows.variables[Long.numberOfTrailingZeros(rest)]);
        }
        return variables;
    }
}
