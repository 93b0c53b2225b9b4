package org.foresolve.problem.knapsack;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds the front of a knapsack with few feasible decisions by adding them all up. */
final class FeasibleSets implements Shortcut {
    private static final int MOST_SETS = 1 << 15;
    private static final int SLICES = 256;
    // The value of an item that gains nothing. It puts a set many slices behind the same set without it.
    private static final long USELESS = Long.MIN_VALUE / 32;

    // Set 0 is empty. Each other set is an earlier one, its parent, with one more variable.
    private int[] parents = new int[SLICES];
    private int[] variables = new int[SLICES];
    private int size = 1;
    private final long[][] totals;
    private final long[] values;
    // The highest second total among the sets in each slice of the first, and then among those in later slices.
    private final long[] highest = new long[SLICES + 2];

    private FeasibleSets(Packing packing) {
        addSupersets(packing, 0, 0, packing.capacities.clone());
        totals = new long[2][size];
        values = new long[packing.size() == 0 ? 0 : packing.variables[packing.size() - 1] + 1];
    }

    /** Lists the sets, unless they are too many. */
    static @Nullable FeasibleSets of(Packing packing) {
        if (packing.mostItems >= Integer.numberOfTrailingZeros(MOST_SETS)) {
            return null;
        }
        FeasibleSets sets = new FeasibleSets(packing);
        return sets.size < MOST_SETS ? sets : null;
    }

    @Override
    public boolean fill(Archive archive, Rows rows) {
        long last = totals[0][addUp(rows, 0)];
        long first = totals[0][addUp(rows, 1)];
        int shift = Long.SIZE - Long.numberOfLeadingZeros((last - first) / SLICES);
        findHighest(first, shift);
        long[] point = new long[2];
        for (int set = nextCandidate(0, first, shift); set < size; set = nextCandidate(set + 1, first, shift)) {
            point[0] = totals[0][set];
            point[1] = totals[1][set];
            if (!archive.covers(point)) {
                archive.add(point, members(set));
            }
        }
        return true;
    }

    private void addSupersets(Packing packing, int set, int from, long[] rooms) {
        for (int item = from; item < packing.size() && size < MOST_SETS; item++) {
            if (load(packing, item, 1, rooms)) {
                if (size == parents.length) {
                    parents = Arrays.copyOf(parents, 2 * size);
                    variables = Arrays.copyOf(variables, 2 * size);
                }
                parents[size] = set;
                variables[size] = packing.variables[item];
                addSupersets(packing, size++, item + 1, rooms);
            }
            load(packing, item, -1, rooms);
        }
    }

    private static boolean load(Packing packing, int item, int times, long[] rooms) {
        long signs = 0;
        for (int constraint = 0; constraint < rooms.length; constraint++) {
            rooms[constraint] -= times * packing.weights[constraint][item];
            signs |= rooms[constraint];
        }
        return signs >= 0;
    }

    /** Finds each set's total in one objective, and returns the best set. */
    private int addUp(Rows rows, int objective) {
        Arrays.fill(values, USELESS);
        for (int item = 0; item < rows.size; item++) {
            values[rows.variables[item]] = rows.gains[objective][item];
        }
        long[] sums = totals[objective];
        int best = 0;
        long most = 0;
        for (int set = 1; set < size; set++) {
            long sum = sums[parents[set]] + values[variables[set]];
            sums[set] = sum;
            if (sum > most) {
                most = sum;
                best = set;
            }
        }
        return best;
    }

    private void findHighest(long first, int shift) {
        Arrays.fill(highest, Long.MIN_VALUE);
        long[] firsts = totals[0];
        long[] seconds = totals[1];
        for (int set = 0; set < size; set++) {
            int slice = slice(firsts[set] - first, shift);
            if (seconds[set] > highest[slice]) {
                highest[slice] = seconds[set];
            }
        }
        for (int slice = SLICES; slice > 0; slice--) {
            highest[slice] = Math.max(highest[slice], highest[slice + 1]);
        }
    }

    /** Skips the sets that one in a later slice dominates. */
    private int nextCandidate(int from, long first, int shift) {
        long[] firsts = totals[0];
        long[] seconds = totals[1];
        int set = from;
        while (set < size && seconds[set] <= highest[slice(firsts[set] - first, shift) + 1]) {
            set++;
        }
        return set;
    }

    /** Returns 0 for a set that lies before the front. */
    private static int slice(long distance, int shift) {
        return (int) (((distance >> shift) + 1) & ~(distance >> 63));
    }

    private BitSet members(int set) {
        BitSet members = new BitSet();
        for (int subset = set; subset > 0; subset = parents[subset]) {
            members.set(variables[subset]);
        }
        return members;
    }
}
