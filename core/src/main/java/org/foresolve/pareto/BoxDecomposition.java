package org.foresolve.pareto;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Hypervolume in any dimension, as a sum of disjoint boxes (Lacour, Klamroth and Fonseca, 2017).
 *
 * <p>What no point dominates is a union of zones, each of which is all that lies below one corner. On each axis one
 * point bounds the zone, and those points also give the zone's box. A point inside a zone splits it into at most one
 * zone per axis. Here each zone carries the points that are still to come inside it, so no zone is stored or searched
 * for. Of two equal coordinates, the one that comes later counts as the larger.
 */
final class BoxDecomposition {
    // Points in the order of the first axis make the fewest zones. A random sample before them keeps the lists short.
    private static final int POINTS_PER_SAMPLED = 32;
    private static final int LEAST_FOR_SAMPLING = 128;

    private final int axes;
    private final double firstReference;
    // The first row after the sample. From there on, no point is below an earlier one on the first axis.
    private final int firstSwept;
    // One row per axis for the faces of the reference, then one per point. Rows are named by their first index.
    private final double[] rows;
    // The row that bounds the current zone on each axis.
    private final int[] bounds;
    // A stack of lists of rows: those inside the current zone are on top of those inside its parent.
    private int[] lists;

    private BoxDecomposition(double[][] points, int[] order, int count, int sampled, double[] reference) {
        axes = reference.length;
        firstReference = reference[0];
        firstSwept = (axes + sampled) * axes;
        rows = new double[Math.multiplyExact(axes + count, axes)];
        bounds = new int[axes];
        lists = new int[4 * count];
        Arrays.fill(rows, 0, axes * axes, Double.NEGATIVE_INFINITY);
        for (int axis = 0; axis < axes; axis++) {
            bounds[axis] = axis * axes;
            rows[bounds[axis] + axis] = reference[axis];
        }
        for (int i = 0; i < count; i++) {
            lists[i] = (axes + i) * axes;
            for (int axis = 0; axis < axes; axis++) {
                // Adding zero turns -0.0 into 0.0, so that no difference of equal values has a sign.
                rows[lists[i] + axis] = points[order[i]][axis] + 0.0;
            }
        }
    }

    /** Takes the indexes of the points that dominate the reference, and overwrites them. */
    static double volume(double[][] points, int[] order, int count, double[] reference) {
        int sampled = count < LEAST_FOR_SAMPLING ? 0 : count / POINTS_PER_SAMPLED;
        if (sampled > 0) {
            sortByBoxes(points, order, count, reference);
        }
        KeySort.byAxis(points, 0, order, count);
        int[] sequence = sampled == 0 ? order : sampleFirst(order, count, sampled);
        return new BoxDecomposition(points, sequence, count, sampled, reference).split(0, count);
    }

    /** The sweep then meets no point before one that dominates it. */
    private static void sortByBoxes(double[][] points, int[] order, int count, double[] reference) {
        double[] negatedBoxes = new double[count];
        for (int i = 0; i < count; i++) {
            negatedBoxes[i] = -Hypervolume.box(points[order[i]], reference);
        }
        KeySort.sort(negatedBoxes, order, count);
    }

    private static int[] sampleFirst(int[] order, int count, int sampled) {
        SplittableRandom random = new SplittableRandom(0);
        int[] sequence = new int[count];
        boolean[] isSampled = new boolean[count];
        int placed = 0;
        while (placed < sampled) {
            int drawn = random.nextInt(count);
            if (!isSampled[drawn]) {
                isSampled[drawn] = true;
                sequence[placed++] = order[drawn];
            }
        }
        for (int i = 0; i < count; i++) {
            if (!isSampled[i]) {
                sequence[placed++] = order[i];
            }
        }
        return sequence;
    }

    /** Returns the volume of all boxes that come from the current zone, whose list is the given part of the stack. */
    private double split(int from, int to) {
        if (lists.length < 2 * to - from) {
            lists = Arrays.copyOf(lists, 2 * lists.length);
        }
        int pivot = lists[from];
        double volume = 0;
        for (int axis = 0; axis < axes; axis++) {
            if (keepsOtherBounds(rows[pivot + axis], axis)) {
                int replaced = bounds[axis];
                bounds[axis] = pivot;
                int end = axis == 0 && pivot >= firstSwept ? to : pushBelow(rows[pivot + axis], axis, from + 1, to);
                volume += end > to ? split(to, end) : box();
                bounds[axis] = replaced;
            }
        }
        return volume;
    }

    /** A zone that lost the point that bounds it on another axis would lie within a neighbour. */
    private boolean keepsOtherBounds(double limit, int axis) {
        int lost = 0;
        for (int bound : bounds) {
            lost += isBelow(limit, rows[bound + axis]);
        }
        return lost == 1;
    }

    /** Returns 1 or 0, without a branch that the processor would guess wrong half the time. */
    private static int isBelow(double value, double other) {
        return (int) (Double.doubleToRawLongBits(value - other) >>> 63);
    }

    private int pushBelow(double limit, int axis, int from, int to) {
        int end = to;
        for (int i = from; i < to; i++) {
            int row = lists[i];
            lists[end] = row;
            end += isBelow(rows[row + axis], limit);
        }
        return end;
    }

    private double box() {
        int first = bounds[0];
        double volume = firstReference - rows[first];
        for (int axis = 1; axis < axes && volume > 0; axis++) {
            double floor = rows[first + axis];
            for (int earlier = 1; earlier < axis; earlier++) {
                floor = Math.max(floor, rows[bounds[earlier] + axis]);
            }
            volume *= rows[bounds[axis] + axis] - floor;
        }
        return volume;
    }
}
