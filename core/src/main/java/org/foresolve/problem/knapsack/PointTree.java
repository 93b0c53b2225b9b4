package org.foresolve.problem.knapsack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A k-d tree (Bentley, 1975) with a bounding box at each node, for queries on dominance. */
final class PointTree<T extends PointTree.Entry> {
    private static final int LEAF_SIZE = 16;

    /** Something that lies at a point. */
    static class Entry {
        final long[] point;

        Entry(long[] point) {
            this.point = point;
        }
    }

    // The box never shrinks, so it may be wider than the points that are left.
    private final long[] lowest;
    private final long[] highest;
    private final List<T> entries = new ArrayList<>();
    private @Nullable PointTree<T> lower;
    private @Nullable PointTree<T> upper;
    private int axis;
    private long cut;

    PointTree(int dimensions) {
        lowest = new long[dimensions];
        highest = new long[dimensions];
        Arrays.fill(lowest, Long.MAX_VALUE);
        Arrays.fill(highest, Long.MIN_VALUE);
    }

    /** Returns whether {@code point} is nowhere above {@code other}, in the first {@code dimensions} coordinates. */
    static boolean isAtMost(long[] point, long[] other, int dimensions) {
        for (int i = 0; i < dimensions; i++) {
            if (point[i] > other[i]) {
                return false;
            }
        }
        return true;
    }

    /** Adds an entry whose point is not here yet. */
    void add(T entry) {
        for (int i = 0; i < lowest.length; i++) {
            lowest[i] = Math.min(lowest[i], entry.point[i]);
            highest[i] = Math.max(highest[i], entry.point[i]);
        }
        if (lower != null && upper != null) {
            (entry.point[axis] < cut ? lower : upper).add(entry);
        } else {
            entries.add(entry);
            if (entries.size() > LEAF_SIZE) {
                split();
            }
        }
    }

    @Nullable
    T findAtLeast(long[] point) {
        if (!isAtMost(point, highest, lowest.length)) {
            return null;
        }
        if (lower != null && upper != null) {
            boolean below = point[axis] < cut;
            T found = (below ? lower : upper).findAtLeast(point);
            return found == null && below ? upper.findAtLeast(point) : found;
        }
        for (int i = 0; i < entries.size(); i++) {
            if (isAtMost(point, entries.get(i).point, lowest.length)) {
                return entries.get(i);
            }
        }
        return null;
    }

    /** Moves the entries that are nowhere above the point to the list. */
    void removeAtMost(long[] point, List<T> removed) {
        if (!isAtMost(lowest, point, lowest.length)) {
            return;
        }
        if (lower != null && upper != null) {
            lower.removeAtMost(point, removed);
            upper.removeAtMost(point, removed);
        }
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (isAtMost(entries.get(i).point, point, lowest.length)) {
                removed.add(entries.remove(i));
            }
        }
    }

    /** Lists the entries that pass a test, which every point above a passing one must pass too. */
    void collect(Predicate<long[]> isHighEnough, List<T> found) {
        if (!isHighEnough.test(highest)) {
            return;
        }
        if (lower != null && upper != null) {
            lower.collect(isHighEnough, found);
            upper.collect(isHighEnough, found);
        }
        for (T entry : entries) {
            if (isHighEnough.test(entry.point)) {
                found.add(entry);
            }
        }
    }

    /** Cuts at the median of the next axis on which the points differ. */
    private void split() {
        long[] coordinates = new long[entries.size()];
        do {
            axis = (axis + 1) % lowest.length;
            for (int i = 0; i < coordinates.length; i++) {
                coordinates[i] = entries.get(i).point[axis];
            }
            Arrays.sort(coordinates);
        } while (coordinates[0] == coordinates[coordinates.length - 1]);
        cut = Math.max(coordinates[coordinates.length / 2], coordinates[0] + 1);
        lower = new PointTree<>(lowest.length);
        upper = new PointTree<>(lowest.length);
        lower.axis = axis;
        upper.axis = axis;
        for (T entry : entries) {
            add(entry);
        }
        entries.clear();
    }
}
