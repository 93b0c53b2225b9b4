package org.foresolve.task;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.support.InputException;

/** Preferences: weights on the objectives that are not negative and sum to 1. */
public final class Preferences {
    private static final int LATTICE_POINTS_PER_PREFERENCE = 20;

    private Preferences() {}

    /** Returns the weights divided by their sum. */
    public static double[] normalized(double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight >= 0 ? weight : Double.NaN;
        }
        if (!(sum > 0 && Double.isFinite(sum))) {
            throw new InputException("A preference needs finite weights of 0 or more, at least one of them positive,"
                    + " but has " + Arrays.toString(weights) + ".");
        }
        // Dividing again by a sum that is 1 but for rounding would change the last bits, and with them ties.
        if (Math.abs(sum - 1) <= weights.length * Math.ulp(1.0)) {
            return weights.clone();
        }
        double[] preference = new double[weights.length];
        for (int objective = 0; objective < weights.length; objective++) {
            preference[objective] = weights[objective] / sum;
        }
        return preference;
    }

    /**
     * Returns evenly spread preferences. A single one is the centre. Two objectives get a line with its ends; more get
     * the corners, then the centre, then each next point farthest from those taken.
     */
    public static List<double[]> spread(int objectives, int count) {
        double[] centre = new double[objectives];
        Arrays.fill(centre, 1.0 / objectives);
        if (objectives == 1 || count == 1) {
            return List.of(centre);
        }
        List<double[]> spread = new ArrayList<>();
        if (objectives == 2) {
            for (int step = 0; step < count; step++) {
                double second = step / (count - 1.0);
                spread.add(new double[] {1 - second, second});
            }
            return spread;
        }
        for (int corner = 0; corner < objectives; corner++) {
            spread.add(new double[objectives]);
            spread.get(corner)[corner] = 1;
        }
        spread.add(centre);
        addFarthest(spread, count);
        return spread.subList(0, count);
    }

    /** Returns the index of the preference nearest to the wanted one; the first of several. */
    public static int nearest(List<double[]> preferences, double[] wanted) {
        int nearest = 0;
        for (int i = 1; i < preferences.size(); i++) {
            if (distance(preferences.get(i), wanted) < distance(preferences.get(nearest), wanted)) {
                nearest = i;
            }
        }
        return nearest;
    }

    /** Returns a different one of the preferences for each wanted one, of which there must not be more. */
    public static List<double[]> nearestDistinct(List<double[]> preferences, List<double[]> wanted) {
        List<double[]> left = new ArrayList<>(preferences);
        List<double[]> taken = new ArrayList<>();
        for (double[] preference : wanted) {
            taken.add(left.remove(nearest(left, preference)));
        }
        return taken;
    }

    /** Returns the Euclidean distance between two preferences. */
    public static double distance(double[] a, double[] b) {
        double squares = 0;
        for (int objective = 0; objective < a.length; objective++) {
            squares += (a[objective] - b[objective]) * (a[objective] - b[objective]);
        }
        return Math.sqrt(squares);
    }

    private static void addFarthest(List<double[]> taken, int count) {
        List<double[]> lattice = new ArrayList<>();
        for (int steps = 2; lattice.size() < LATTICE_POINTS_PER_PREFERENCE * count; steps += 2) {
            lattice.clear();
            fillLattice(new double[taken.get(0).length], 0, steps, steps, lattice);
        }
        double[] gaps = new double[lattice.size()];
        Arrays.fill(gaps, Double.POSITIVE_INFINITY);
        for (int measured = 0; taken.size() < count; measured++) {
            int farthest = 0;
            for (int i = 0; i < gaps.length; i++) {
                gaps[i] = Math.min(gaps[i], distance(lattice.get(i), taken.get(measured)));
                farthest = gaps[i] > gaps[farthest] + 1e-12 ? i : farthest;
            }
            if (measured == taken.size() - 1) {
                taken.add(lattice.get(farthest));
            }
        }
    }

    private static void fillLattice(double[] point, int objective, int left, int steps, List<double[]> lattice) {
        if (objective == point.length - 1) {
            point[objective] = (double) left / steps;
            lattice.add(point.clone());
            return;
        }
        for (int share = left; share >= 0; share--) {
            point[objective] = (double) share / steps;
            fillLattice(point, objective + 1, left - share, steps, lattice);
        }
    }
}
