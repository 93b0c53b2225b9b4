package org.foresolve.study;

import java.util.random.RandomGenerator;
import org.foresolve.support.Figures;
import org.foresolve.support.InputException;

/**
 * What can be varied in a synthetic study. A study ignores what does not apply to it.
 *
 * @param instances how many instances to draw
 * @param noise each cost is multiplied by a uniform draw from {@code 1 - noise} to {@code 1 + noise}
 * @param degree the power with which costs depend on the features; 1 is linear
 * @param objectives how many objectives there are
 * @param size the problem's size, such as a grid's side or the number of items; 0 for the study's usual one
 * @param seed what determines all the draws
 */
public record Knobs(int instances, double noise, int degree, int objectives, int size, long seed) {
    /** The setting of the ParetoSPO paper, at its middle noise. */
    public static final Knobs DEFAULT = new Knobs(1600, 0.25, 4, 2, 0, 1);

    private static final int MOST_DEGREES = 16;
    private static final int MOST_OBJECTIVES = 10;
    private static final int LARGEST_SIZE = 1000;
    private static final int MOST_INSTANCES = 1_000_000;

    public Knobs {
        requireWithin("number of instances", instances, 1, MOST_INSTANCES);
        requireWithin("noise", noise, 0, 1);
        requireWithin("degree", degree, 1, MOST_DEGREES);
        requireWithin("number of objectives", objectives, 1, MOST_OBJECTIVES);
        requireWithin("size", size == 0 ? 2 : size, 2, LARGEST_SIZE);
    }

    public Knobs withInstances(int changed) {
        return new Knobs(changed, noise, degree, objectives, size, seed);
    }

    public Knobs withNoise(double changed) {
        return new Knobs(instances, changed, degree, objectives, size, seed);
    }

    public Knobs withObjectives(int changed) {
        return new Knobs(instances, noise, degree, changed, size, seed);
    }

    public Knobs withSeed(long changed) {
        return new Knobs(instances, noise, degree, objectives, size, changed);
    }

    int sizeOr(int usual) {
        return size == 0 ? usual : size;
    }

    /** Returns one multiplicative noise factor. */
    double factor(RandomGenerator random) {
        return 1 + noise * (2 * random.nextDouble() - 1);
    }

    private static void requireWithin(String what, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            throw new InputException("The " + what + " must be " + least + " to " + most + ", but is "
                    + Figures.rounded(value, 6) + ".");
        }
    }
}
