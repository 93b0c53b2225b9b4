package org.foresolve.pareto;

/** The exact volume that points dominate below a reference point. Arguments are never changed. */
public final class Hypervolume {
    private static final int LEAST_FOR_THINNING = 128;

    private Hypervolume() {}

    /** Returns the points' hypervolume. A point that does not strictly dominate the reference adds nothing. */
    public static double of(double[][] points, double[] reference) {
        return of(points, points.length, reference);
    }

    /** Returns the hypervolume of the first {@code count} points. */
    public static double of(double[][] points, int count, double[] reference) {
        int[] order = new int[count];
        int inside = 0;
        for (int i = 0; i < count; i++) {
            if (isInside(points[i], reference)) {
                order[inside++] = i;
            }
        }
        if (inside == 0) {
            return 0;
        }
        if (reference.length > 2 && inside >= LEAST_FOR_THINNING) {
            inside = thin(points, order, inside, reference);
        }
        return switch (reference.length) {
            case 1 -> reference[0] - KeySort.byAxis(points, 0, order, inside)[0];
            case 2 -> area(points, order, inside, reference);
            case 3 -> Staircase.volume(points, order, inside, reference);
            default -> BoxDecomposition.volume(points, order, inside, reference);
        };
    }

    /** Returns the volume that one point dominates. */
    static double box(double[] point, double[] reference) {
        double volume = 1;
        for (int axis = 0; axis < reference.length; axis++) {
            volume *= reference[axis] - point[axis];
        }
        return volume;
    }

    /** Drops what the point with the largest box dominates, and returns how many are left. */
    private static int thin(double[][] points, int[] order, int count, double[] reference) {
        int largest = 0;
        double most = 0;
        for (int i = 0; i < count; i++) {
            double box = box(points[order[i]], reference);
            if (box > most) {
                most = box;
                largest = i;
            }
        }
        double[] leader = points[order[largest]];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (i == largest || !Dominance.covers(leader, points[order[i]])) {
                order[kept++] = order[i];
            }
        }
        return kept;
    }

    private static boolean isInside(double[] point, double[] reference) {
        for (int axis = 0; axis < reference.length; axis++) {
            if (!(point[axis] < reference[axis])) {
                return false;
            }
        }
        return true;
    }

    private static double area(double[][] points, int[] order, int count, double[] reference) {
        KeySort.byAxis(points, 0, order, count);
        double area = 0;
        double ceiling = reference[1];
        for (int i = 0; i < count; i++) {
            double[] point = points[order[i]];
            if (point[1] < ceiling) {
                area += (reference[0] - point[0]) * (ceiling - point[1]);
                ceiling = point[1];
            }
        }
        return area;
    }
}
