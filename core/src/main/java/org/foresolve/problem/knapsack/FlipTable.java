package org.foresolve.problem.knapsack;

import java.util.Arrays;

/**
 * The sets of a {@link Core}'s first flips that are worth keeping, built by dynamic programming with bounds and
 * dominance (Pisinger, "A minimal algorithm for the 0-1 knapsack problem", 1997).
 *
 * <p>The states are sorted by their gain in one key constraint, highest first. Each is compared with the one before it,
 * which finds all dominance for one objective and one constraint, and for more rows most of it among equal loads.
 */
final class FlipTable {
    private static final int MOST_WORDS = 1 << 21;
    private static final int MOST_LINKS = 1 << 22;
    private static final int FIRST_CAPACITY = 64;

    private final Rows rows;
    private final Core core;
    private final Prices prices;
    private final int width;
    // As [flip * width + row]: the least loss per unit at which the flips from there on free or use up room.
    private final double[] freeingRates;
    private final double[] fillingRates;
    private States states;
    private States next;
    // Sets share their tails. A link holds a flip in its high half and the previous link in its low half.
    private long[] links = new long[FIRST_CAPACITY];
    private int linkCount;
    private int key;

    FlipTable(Rows rows, Core core, Prices prices) {
        this.rows = rows;
        this.core = core;
        this.prices = prices;
        width = rows.count;
        freeingRates = new double[core.changes.length + width];
        fillingRates = new double[core.changes.length + width];
        states = new States(FIRST_CAPACITY, width);
        next = new States(FIRST_CAPACITY, width);
    }

    /** Parallel arrays. The totals are those of the base decision after the flips. */
    static final class States {
        final long[] totals;
        final double[] losses;
        final int[] links;
        int size;

        States(int capacity, int width) {
            totals = new long[capacity * width];
            losses = new double[capacity];
            links = new int[capacity];
        }
    }

    States states() {
        return states;
    }

    /** Starts with the base decision alone, for a search among the flips before {@code end}. */
    void reset(int key, int end) {
        this.key = key;
        System.arraycopy(prices.baseTotals, 0, states.totals, 0, width);
        states.losses[0] = 0;
        states.links[0] = -1;
        states.size = 1;
        linkCount = 0;
        for (int row = rows.objectives; row < width; row++) {
            findRates(row, end);
        }
    }

    boolean isFull() {
        return states.size * width > MOST_WORDS || linkCount > MOST_LINKS;
    }

    /** Adds a copy of each state with this flip, and drops the states that cannot end within reach. */
    void extend(int flip, double reach) {
        int size = states.size;
        if (next.losses.length < 2 * size) {
            next = new States(Math.min(4 * size, Math.max(2 * size, 2 * MOST_WORDS / width)), width);
        }
        if (links.length < linkCount + size) {
            links = Arrays.copyOf(links, 2 * (linkCount + size));
        }
        next.size = 0;
        int plain = 0;
        for (int flipped = 0; flipped < size; flipped++) {
            if (states.losses[flipped] + core.losses[flip] <= reach) {
                while (plain < size && comesFirst(plain, flipped, flip)) {
                    append(plain++, 0, flip, reach);
                }
                append(flipped, 1, flip, reach);
            }
        }
        while (plain < size) {
            append(plain++, 0, flip, reach);
        }
        States previous = states;
        states = next;
        next = previous;
    }

    /** Applies a state's flips to a decision by item. */
    void apply(int state, boolean[] taken) {
        for (int link = states.links[state]; link >= 0; link = (int) links[link]) {
            taken[core.items[(int) (links[link] >> 32)]] ^= true;
        }
    }

    private void findRates(int row, int end) {
        double freeing = Double.MAX_VALUE;
        double filling = prices.perUnit[row];
        for (int flip = end - 1; flip >= 0; flip--) {
            freeingRates[(flip + 1) * width + row] = freeing;
            fillingRates[(flip + 1) * width + row] = filling;
            double change = (double) core.changes[flip * width + row];
            double rate = core.losses[flip] / Math.abs(change);
            freeing = change > 0 && rate < freeing ? rate : freeing;
            filling = change < 0 && rate < filling ? rate : filling;
        }
    }

    private boolean comesFirst(int plain, int flipped, int flip) {
        long lead = lead(plain, flipped, flip, key);
        for (int row = 0; lead == 0 && row < width; row++) {
            lead = lead(plain, flipped, flip, row);
        }
        return lead >= 0;
    }

    private long lead(int plain, int flipped, int flip, int row) {
        return states.totals[plain * width + row]
                - states.totals[flipped * width + row]
                - core.changes[flip * width + row];
    }

    private void append(int state, int times, int flip, double reach) {
        int at = next.size * width;
        for (int row = 0; row < width; row++) {
            next.totals[at + row] = states.totals[state * width + row] + times * core.changes[flip * width + row];
        }
        double loss = states.losses[state] + times * core.losses[flip];
        if (!canFinish(at, flip + 1, reach - loss) || isDominated(at)) {
            return;
        }
        int link = states.links[state];
        if (times > 0) {
            links[linkCount] = ((long) flip << 32) | Integer.toUnsignedLong(link);
            link = linkCount++;
        }
        next.losses[next.size] = loss;
        next.links[next.size++] = link;
    }

    private boolean canFinish(int at, int nextFlip, double allowance) {
        for (int row = rows.objectives; row < width; row++) {
            double room = (double) next.totals[at + row];
            if (room * fillingRates[nextFlip * width + row] > allowance
                    || -room * freeingRates[nextFlip * width + row] > allowance) {
                return false;
            }
        }
        return true;
    }

    /** Leaves out the number of items: whatever it is, the better state leads to a better feasible decision. */
    private boolean isDominated(int at) {
        if (at == 0) {
            return false;
        }
        long signs = 0;
        for (int row = 0; row < width - 1; row++) {
            signs |= next.totals[at - width + row] - next.totals[at + row];
        }
        return signs >= 0;
    }
}
