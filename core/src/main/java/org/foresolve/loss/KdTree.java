package org.foresolve.loss;

import java.util.Arrays;
import java.util.List;

/**
 * Finds the points nearest to one of a set (Friedman, Bentley and Finkel, 1977).
 *
 * <p>In many dimensions no tree prunes much, so in a set of over {@value #ALWAYS_EXACT} points a search looks only at
 * the cells around its own, and at fewer of them the more coordinates a point has. In a few dimensions it stays exact.
 */
final class KdTree {
    static final int ALWAYS_EXACT = 4096;

    private static final int MOST_COORDINATES = 16_384;
    private static final int FEWEST_POINTS = 128;
    private static final int LEAF = 16;

    private final float[][] points;

    /** Each cell is a range of this order. Its middle point splits it, along the axis noted at that position. */
    private final int[] order;

    private final int[] axes;

    KdTree(List<float[]> points) {
        this.points = points.toArray(new float[0][]);
        order = new int[points.size()];
        axes = new int[points.size()];
        Arrays.setAll(order, point -> point);
        split(0, order.length);
    }

    /** Returns the nearest other points, the nearest first. Of equally near ones, the earlier wins. */
    int[] nearest(int point, int count) {
        Search search = new Search(point, count);
        search.visit(0, order.length);
        return search.found;
    }

    private boolean isLeaf(int from, int to) {
        return to - from <= LEAF || points[0].length == 0;
    }

    private void split(int from, int to) {
        if (isLeaf(from, to)) {
            return;
        }
        int axis = widestAxis(from, to);
        long[] keys = new long[to - from];
        for (int i = 0; i < keys.length; i++) {
            int bits = Float.floatToIntBits(points[order[from + i]][axis]);
            int sortable = bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
            keys[i] = (long) sortable << Integer.SIZE | order[from + i];
        }
        Arrays.sort(keys);
        for (int i = 0; i < keys.length; i++) {
            order[from + i] = (int) keys[i];
        }
        int middle = (from + to) >>> 1;
        axes[middle] = axis;
        split(from, middle);
        split(middle + 1, to);
    }

    private int widestAxis(int from, int to) {
        float[] origin = points[order[from]];
        double[] sums = new double[origin.length];
        double[] squares = new double[origin.length];
        for (int i = from; i < to; i++) {
            float[] point = points[order[i]];
            for (int axis = 0; axis < origin.length; axis++) {
                double offset = point[axis] - origin[axis];
                sums[axis] += offset;
                squares[axis] += offset * offset;
            }
        }
        int widest = 0;
        for (int axis = 0; axis < origin.length; axis++) {
            squares[axis] -= sums[axis] * sums[axis] / (to - from);
            widest = squares[axis] > squares[widest] ? axis : widest;
        }
        return widest;
    }

    private final class Search {
        private final int self;
        private final float[] query;
        private final int[] found;
        private final float[] distances;
        private int budget;

        Search(int self, int count) {
            this.self = self;
            query = points[self];
            found = new int[count];
            distances = new float[count];
            Arrays.fill(found, Integer.MAX_VALUE);
            Arrays.fill(distances, Float.POSITIVE_INFINITY);
            int affordable = Math.max(FEWEST_POINTS, MOST_COORDINATES / (query.length + 1));
            budget = points.length <= ALWAYS_EXACT ? points.length : count + affordable;
        }

        void visit(int from, int to) {
            if (isLeaf(from, to)) {
                for (int i = from; i < to && budget > 0; i++) {
                    offer(order[i]);
                }
                return;
            }
            int middle = (from + to) >>> 1;
            float offset = query[axes[middle]] - points[order[middle]][axes[middle]];
            boolean isBelow = offset < 0 || (offset == 0 && self <= order[middle]);
            visit(isBelow ? from : middle + 1, isBelow ? middle : to);
            if (budget > 0 && offset * offset <= distances[distances.length - 1]) {
                offer(order[middle]);
                visit(isBelow ? middle + 1 : from, isBelow ? to : middle);
            }
        }

        private void offer(int point) {
            budget--;
            float distance = squaredDistance(points[point]);
            int rank = found.length - 1;
            if (point == self || !beats(point, distance, rank)) {
                return;
            }
            for (; rank > 0 && beats(point, distance, rank - 1); rank--) {
                found[rank] = found[rank - 1];
                distances[rank] = distances[rank - 1];
            }
            found[rank] = point;
            distances[rank] = distance;
        }

        private boolean beats(int point, float distance, int rank) {
            return distance < distances[rank] || (distance == distances[rank] && point < found[rank]);
        }

        private float squaredDistance(float[] point) {
            float sum = 0;
            for (int axis = 0; axis < query.length; axis++) {
                float offset = query[axis] - point[axis];
                sum += offset * offset;
            }
            return sum;
        }
    }
}
