package org.foresolve.pareto;

import java.util.Arrays;

/**
 * Drops the points that an earlier one covers in all objectives but the first. It holds one block of rivals after
 * another against all later points, 64 rivals at a time (the bitmap method of Tan, Eng and Ooi, 2001).
 */
final class Sieve {
    private static final int MOST_WORDS = 32;

    private final int[] order;
    private final int width;
    private final int words;
    // The ranks of the point at each place of the order, side by side.
    private final int[] rows;
    // For each objective and rank, where in the sets the rivals at or below that rank are.
    private final int[][] setAt;
    private final long[] sets;
    private final int[] starts;

    /** Takes {@code ranks[objective][point]} for four or more objectives, and the points in their order. */
    Sieve(int[][] ranks, int[] order) {
        this.order = order;
        width = ranks.length - 1;
        words = Math.min(MOST_WORDS, (order.length + 63) / 64);
        rows = new int[order.length * width];
        setAt = new int[width][order.length];
        sets = new long[width * (Math.min(order.length, 64 * words) + 1) * words];
        starts = new int[width];
        for (int place = 0; place < order.length; place++) {
            for (int objective = 0; objective < width; objective++) {
                rows[place * width + objective] = ranks[objective + 1][order[place]];
            }
        }
    }

    /** Moves the survivors to the front of the order, and returns how many they are. */
    int run() {
        int kept = 0;
        for (int alive = order.length; kept < alive; ) {
            int end = Math.min(alive, kept + 64 * words);
            Arrays.fill(sets, 0);
            for (int objective = 0; objective < width; objective++) {
                index(objective, kept, end);
            }
            int first = kept;
            kept = sift(first, end, first, first);
            alive = sift(end, alive, kept, first);
        }
        return kept;
    }

    private void index(int objective, int from, int to) {
        int[] at = setAt[objective];
        Arrays.fill(at, 0);
        for (int place = from; place < to; place++) {
            at[rows[place * width + objective]] += words;
        }
        int empty = objective * (sets.length / width);
        for (int rank = 0, start = empty; rank < at.length; rank++) {
            start += at[rank];
            at[rank] = start;
        }
        for (int rival = 0; rival < to - from; rival++) {
            sets[at[rows[(from + rival) * width + objective]] + (rival >> 6)] |= 1L << rival;
        }
        for (int word = empty; word < empty + (to - from) * words; word++) {
            sets[word + words] |= sets[word];
        }
    }

    /** Moves the survivors among some places down to the free one, and returns the next free place. */
    private int sift(int from, int to, int free, int firstRival) {
        int next = free;
        for (int place = from; place < to; place++) {
            if (!isCovered(place, place - firstRival)) {
                order[next] = order[place];
                for (int objective = 0; next < place && objective < width; objective++) {
                    rows[next * width + objective] = rows[place * width + objective];
                }
                next++;
            }
        }
        return next;
    }

    private boolean isCovered(int place, int earlierRivals) {
        for (int objective = 0; objective < width; objective++) {
            starts[objective] = setAt[objective][rows[place * width + objective]];
        }
        int first = starts[0];
        int second = starts[1];
        int third = starts[2];
        for (int word = 0; word < words; word++) {
            long covering = sets[first + word] & sets[second + word] & sets[third + word];
            for (int objective = 3; covering != 0 && objective < width; objective++) {
                covering &= sets[starts[objective] + word];
            }
            if (covering != 0) {
                return 64 * word + Long.numberOfTrailingZeros(covering) < earlierRivals;
            }
        }
        return false;
    }
}
