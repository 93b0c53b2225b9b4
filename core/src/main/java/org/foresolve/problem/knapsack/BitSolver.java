package org.foresolve.problem.knapsack;

import java.util.Arrays;
import org.foresolve.problem.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Solves a small knapsack by branch and bound, with sets of items as the bits of a word.
 *
 * <p>Bits stand for items by falling value. So the lowest bits of a set bound its worth, and a branch that leaves an
 * item out can leave out every later one that is no lighter. Costs that defeat this search go to a {@link CoreSolver}.
 */
final class BitSolver implements Solver {
    private static final int MOST_ITEMS = Long.SIZE - 1;
    private static final int MOST_TAKEN = 10;
    private static final int MOST_BRANCHES = 1000;
    private static final long ITEM_BITS = Long.SIZE - 1;

    private final Packing packing;
    private final Ladder weight;
    private final Ladder volume;
    private final long[] keys;
    private final long[] bitByItem;
    // The next two are by bit. An empty set's lowest bit is the 64th, which is worth nothing.
    private final double[] values = new double[Long.SIZE + 1];
    private final int[] items;
    // The sets of the 0, 1, 2 ... first items on each ladder.
    private final long[] lightest;
    private final long[] smallest;
    private final long[] weights;
    private final long[] volumes;
    private @Nullable Solver fallback;
    private double bestValue;
    private long best;
    private int branches;

    BitSolver(Packing packing) {
        this.packing = packing;
        Ladder[] ladders = packing.ladders;
        weight = ladders[0];
        volume = ladders[ladders.length - 1];
        weights = packing.weights[0];
        volumes = packing.weights[ladders.length - 1];
        keys = new long[packing.size()];
        bitByItem = new long[packing.size()];
        items = new int[packing.size()];
        lightest = new long[packing.size() + 1];
        smallest = new long[packing.size() + 1];
    }

    static boolean suits(int items, int constraints, int mostTaken) {
        return items <= MOST_ITEMS && constraints <= 2 && mostTaken <= MOST_TAKEN;
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        int gaining = findGaining(costs);
        rank(gaining, costs);
        climbLadders();
        bestValue = 0;
        best = 0;
        branches = 0;
        branch(0, 0, (1L << gaining) - 1, packing.capacities[0], packing.capacities[packing.constraints() - 1]);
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

    /** Sorts by counting, which for so few items is quicker than any sort that branches. */
    private void rank(int count, double[] costs) {
        for (int i = 0; i < count; i++) {
            int bit = countBelow(keys[i], count);
            int item = (int) (keys[i] & ITEM_BITS);
            items[bit] = item;
            values[bit] = -costs[packing.variables[item]];
            bitByItem[item] = 1L << bit;
        }
    }

    private int countBelow(long key, int count) {
        long below = 0;
        for (int i = 0; i < count; i++) {
            below += (keys[i] - key) >>> 63;
        }
        return (int) below;
    }

    private void climbLadders() {
        long light = 0;
        long small = 0;
        for (int rung = 0; rung < bitByItem.length; rung++) {
            light |= bitByItem[weight.ascending[rung]];
            small |= bitByItem[volume.ascending[rung]];
            lightest[rung + 1] = light;
            smallest[rung + 1] = small;
        }
    }

    private void branch(long taken, double value, long candidates, long weightLeft, long volumeLeft) {
        if (value > bestValue) {
            bestValue = value;
            best = taken;
        }
        int most = Math.min(weight.fittingTogether(weightLeft), volume.fittingTogether(volumeLeft));
        long open = candidates & lightest[weight.fittingAlone(weightLeft)] & smallest[volume.fittingAlone(volumeLeft)];
        while (bound(value, open, most) > bestValue && ++branches <= MOST_BRANCHES) {
            int bit = Long.numberOfTrailingZeros(open);
            int item = items[bit];
            open &= open - 1;
            long weightAfter = weightLeft - weights[item];
            long volumeAfter = volumeLeft - volumes[item];
            if ((weightAfter | volumeAfter) >= 0) {
                branch(taken | 1L << bit, value + values[bit], open, weightAfter, volumeAfter);
            }
            open &= lightest[weight.lighter[item]] | smallest[volume.lighter[item]];
        }
    }

    private double bound(double value, long open, int most) {
        double bound = value;
        long rest = open;
        for (int left = most; left > 0; left--) {
            bound += values[Long.numberOfTrailingZeros(rest)];
            rest &= rest - 1;
        }
        return bound;
    }

    private void write(double[] decision) {
        Arrays.fill(decision, 0);
        for (long rest = best; rest != 0; rest &= rest - 1) {
            decision[packing.variables[items[Long.numberOfTrailingZeros(rest)]]] = 1;
        }
    }
}
