package org.foresolve.pareto;

import java.util.Arrays;

/** The exact volume that points dominate below a reference point. Arguments are never changed. */
public final class Hypervolume {
    private Hypervolume() {}

    /** Returns the points' hypervolume. A point that does not strictly dominate the reference adds nothing. */
    public static double of(double[][] points, double[] reference) {
        return of(points, points.length, reference);
    }

    /** Returns the hypervolume of the first {@code count} points. */
    public static double of(double[][] points, int count, double[] reference) {
        return sliced(points, count, reference, reference.length);
    }

    /** Returns what a point adds to the hypervolume of the first {@code count} others. */
    public static double contribution(double[] point, double[][] others, int count, double[] reference) {
        return exclusive(point, others, count, reference, reference.length);
    }

    private static double sliced(double[][] points, int count, double[] reference, int dimension) {
        int last = dimension - 1;
        double[][] sorted = Arrays.copyOf(points, count);
        Arrays.sort(sorted, (a, b) -> Double.compare(a[last], b[last]));
        double volume = 0;
        for (int i = 0; i < count && sorted[i][last] < reference[last]; i++) {
            volume += (reference[last] - sorted[i][last]) * exclusive(sorted[i], sorted, i, reference, last);
        }
        return volume;
    }

    private static double exclusive(double[] point, double[][] others, int count, double[] reference, int dimension) {
        double box = 1;
        for (int axis = 0; axis < dimension; axis++) {
            box *= Math.max(0, reference[axis] - point[axis]);
        }
        double[][] clipped = new double[count][dimension];
        for (int i = 0; i < count; i++) {
            for (int axis = 0; axis < dimension; axis++) {
                clipped[i][axis] = Math.max(point[axis], others[i][axis]);
            }
            if (Dominance.covers(clipped[i], point)) {
                return 0;
            }
        }
        if (box == 0 || count == 0) {
            return box;
        }
        int[] kept = Dominance.nonDominated(clipped);
        double[][] front = new double[kept.length][];
        Arrays.setAll(front, i -> clipped[kept[i]]);
        return box - sliced(front, front.length, reference, dimension);
    }
}
