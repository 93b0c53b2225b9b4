package org.foresolve.problem.knapsack;

import java.util.Arrays;
import org.foresolve.problem.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Solves a small knapsack by branch and bound for each number of items, with sets of items as the bits of a word.
 *
 * <p>Bits stand for items by falling value. So the lowest bits of a set bound its worth, and a branch that leaves an
 * item out can leave out every later one that is no lighter. Costs that defeat this search go to a {@link CoreSolver}.
 */
final class BitSolver implements Solver {
    /** The search spells out its constraints, since a loop over so few would take longer than the work in it. */
    static final int LADDERS = 3;

    private static final int MOST_ITEMS = Long.SIZE - 1;
    private static final int MOST_TAKEN = 10;
    private static final int MOST_BRANCHES = 1000;
    private static final int RANKED_AT_ONCE = 4;
    private static final long ITEM_BITS = Long.SIZE - 1;

    private final Packing packing;
    private final Ladder x;
    private final Ladder y;
    private final Ladder z;
    // The sets of the 0, 1, 2 ... lightest items on each ladder.
    private final long[] lightestX;
    private final long[] lightestY;
    private final long[] lightestZ;
    private final long[] keys;
    private final int[] ranks;
    private final long[] bitByItem;
    private final int[] itemByBit;
    // An empty set's lowest bit is the 64th.
    private final double[] valueByBit = new double[Long.SIZE + 1];
    private @Nullable Solver fallback;
    private double bestValue;
    private long best;
    private int branches;

    BitSolver(Packing packing) {
        this.packing = packing;
        x = packing.ladders[0];
        y = packing.ladders[1];
        z = packing.ladders[2];
        lightestX = new long[packing.size() + 1];
        lightestY = new long[packing.size() + 1];
        lightestZ = new long[packing.size() + 1];
        keys = new long[packing.size() + RANKED_AT_ONCE];
        ranks = new int[keys.length];
        bitByItem = new long[packing.size()];
        itemByBit = new int[packing.size()];
        valueByBit[Long.SIZE] = Double.NEGATIVE_INFINITY;
    }

    static boolean suits(int items, int constraints, int mostTaken) {
        return items <= MOST_ITEMS && constraints <= LADDERS && mostTaken <= MOST_TAKEN;
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        int gaining = findGaining(costs);
        for (int from = 0; from < gaining; from += RANKED_AT_ONCE) {
            rank(from, gaining);
        }
        assignBits(gaining, costs);
        climbLadders();
        bestValue = 0;
        best = 0;
        branches = 0;
        for (int count = Math.min(gaining, packing.mostItems); count > 0; count--) {
            if (z.spare[count] >= 0) {
                branch(count, 0, 0, (1L << gaining) - 1, x.spare[count], y.spare[count], z.spare[count]);
            }
        }
        if (branches <= MOST_BRANCHES) {
            write(decision);
            return;
        }
        if (fallback == null) {
            fallback = new CoreSolver(packing);
        }
        fallback.minimize(costs, decision);
    }

    /** Fills the keys, which order the items that gain by value, and equal ones by place. */
    private int findGaining(double[] costs) {
        int count = 0;
        for (int item = 0; item < bitByItem.length; item++) {
            long bits = Double.doubleToRawLongBits(costs[packing.variables[item]] + 0.0);
            keys[count] = (~bits & ~ITEM_BITS) | item;
            count += (int) (bits >>> 63);
            bitByItem[item] = 0;
        }
        return count;
    }

    /** Counts the keys below each of four. For so few items, that is quicker than any sort that branches. */
    private void rank(int from, int count) {
        long first = 0;
        long second = 0;
        long third = 0;
        long fourth = 0;
        for (int other = 0; other < count; other++) {
            first += (keys[other] - keys[from]) >>> 63;
            second += (keys[other] - keys[from + 1]) >>> 63;
            third += (keys[other] - keys[from + 2]) >>> 63;
            fourth += (keys[other] - keys[from + 3]) >>> 63;
        }
        ranks[from] = (int) first;
        ranks[from + 1] = (int) second;
        ranks[from + 2] = (int) third;
        ranks[from + 3] = (int) fourth;
    }

    private void assignBits(int count, double[] costs) {
        for (int i = 0; i < count; i++) {
            int item = (int) (keys[i] & ITEM_BITS);
            itemByBit[ranks[i]] = item;
            valueByBit[ranks[i]] = -costs[packing.variables[item]];
            bitByItem[item] = 1L << ranks[i];
        }
    }

    private void climbLadders() {
        long onX = 0;
        long onY = 0;
        long onZ = 0;
        for (int rung = 0; rung < bitByItem.length; rung++) {
            onX |= bitByItem[x.ascending[rung]];
            onY |= bitByItem[y.ascending[rung]];
            onZ |= bitByItem[z.ascending[rung]];
            lightestX[rung + 1] = onX;
            lightestY[rung + 1] = onY;
            lightestZ[rung + 1] = onZ;
        }
    }

    /** Adds exactly {@code left} candidates. The spare room is what would remain if they were the lightest of all. */
    private void branch(int left, long taken, double value, long candidates, long spareX, long spareY, long spareZ) {
        long roomX = spareX + x.rungs[left - 1];
        long roomY = spareY + y.rungs[left - 1];
        long roomZ = spareZ + z.rungs[left - 1];
        long open =
                candidates & lightestX[x.fitting(roomX)] & lightestY[y.fitting(roomY)] & lightestZ[z.fitting(roomZ)];
        while (bound(value, open, left) > bestValue && ++branches <= MOST_BRANCHES) {
            int bit = Long.numberOfTrailingZeros(open);
            int item = itemByBit[bit];
            open &= open - 1;
            long afterX = roomX - x.weights[item];
            long afterY = roomY - y.weights[item];
            long afterZ = roomZ - z.weights[item];
            if ((afterX | afterY | afterZ) >= 0) {
                if (left == 1) {
                    bestValue = value + valueByBit[bit];
                    best = taken | 1L << bit;
                    return;
                }
                branch(left - 1, taken | 1L << bit, value + valueByBit[bit], open, afterX, afterY, afterZ);
            }
            open &= lightestX[x.lighter[item]] | lightestY[y.lighter[item]] | lightestZ[z.lighter[item]];
        }
    }

    private double bound(double value, long open, int count) {
        double bound = value;
        long rest = open;
        for (int left = count; left > 0; left--) {
            bound += valueByBit[Long.numberOfTrailingZeros(rest)];
            rest &= rest - 1;
        }
        return bound;
    }

    private void write(double[] decision) {
        Arrays.fill(decision, 0);
        for (long rest = best; rest != 0; rest &= rest - 1) {
            decision[packing.variables[itemByBit[Long.numberOfTrailingZeros(rest)]]] = 1;
        }
    }
}
