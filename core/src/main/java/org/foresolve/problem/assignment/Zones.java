package org.foresolve.problem.assignment;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.pareto.Dominance;

/**
 * Where new points may still lie: a union of zones, each of which is all that is strictly below one corner (Klamroth,
 * Lacour and Vanderpooten, 2015).
 */
final class Zones {
    final List<double[]> corners = new ArrayList<>();

    Zones(double[] corner) {
        corners.add(corner);
    }

    boolean contains(double[] point) {
        for (double[] corner : corners) {
            if (isBelow(point, corner)) {
                return true;
            }
        }
        return false;
    }

    /** Takes out all that the point covers. */
    void exclude(double[] point) {
        List<double[]> split = new ArrayList<>();
        List<double[]> touched = new ArrayList<>();
        for (double[] corner : corners) {
            if (Dominance.covers(point, corner)) {
                (isBelow(point, corner) ? split : touched).add(corner);
            }
        }
        corners.removeIf(corner -> isBelow(point, corner));
        for (int axis = 0; axis < point.length; axis++) {
            List<double[]> parts = new ArrayList<>();
            for (double[] corner : split) {
                double[] part = corner.clone();
                part[axis] = point[axis];
                if (!isWithinAny(part, touched) && !isWithinAny(part, parts)) {
                    parts.removeIf(smaller -> Dominance.covers(smaller, part));
                    parts.add(part);
                }
            }
            corners.addAll(parts);
        }
    }

    private static boolean isWithinAny(double[] corner, List<double[]> others) {
        for (double[] other : others) {
            if (Dominance.covers(corner, other)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isBelow(double[] point, double[] corner) {
        boolean below = true;
        for (int axis = 0; axis < point.length; axis++) {
            below &= point[axis] < corner[axis];
        }
        return below;
    }
}
