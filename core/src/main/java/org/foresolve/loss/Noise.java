package org.foresolve.loss;

import java.util.Arrays;

/**
 * A distribution as {@value #LEVELS} equally likely quantiles. A draw is then twelve random bits and a look-up, where
 * one from the exact sum of gammas would take dozens of logarithms.
 */
final class Noise {
    static final int BITS = 12;
    static final int LEVELS = 1 << BITS;

    private static final int GAMMA_TERMS = 10;
    private static final double GRID_STEP = 1.0 / 1024;
    private static final int GRID_POINTS = 16 * 1024;

    private Noise() {}

    static double[] gaussian() {
        double[] masses = new double[GRID_POINTS];
        double lowest = -GRID_STEP * (GRID_POINTS - 1) / 2;
        for (int point = 0; point < GRID_POINTS / 2; point++) {
            double x = lowest + GRID_STEP * point;
            masses[point] = StrictMath.exp(-x * x / 2);
            masses[GRID_POINTS - 1 - point] = masses[point];
        }
        return quantiles(masses, lowest);
    }

    /**
     * Returns the noise of which {@code kappa} draws add up to about one Gumbel draw (Niepert et al., NeurIPS 2021).
     *
     * <p>On a grid each gamma term is negative binomial, and the masses of their sum follow by Panjer's recursion.
     */
    static double[] sumOfGamma(double kappa) {
        double[] decays = new double[GAMMA_TERMS];
        Arrays.setAll(decays, term -> StrictMath.exp(-(term + 1) * GRID_STEP));
        double[] tails = new double[GAMMA_TERMS];
        double[] masses = new double[GRID_POINTS];
        masses[0] = 1;
        for (int point = 1; point < GRID_POINTS; point++) {
            for (int term = 0; term < GAMMA_TERMS; term++) {
                tails[term] = decays[term] * (tails[term] + masses[point - 1]);
                masses[point] += tails[term];
            }
            masses[point] /= kappa * point;
        }
        // The grid rounds each term down by half a step on average.
        return quantiles(masses, (GAMMA_TERMS * GRID_STEP / 2 - StrictMath.log(GAMMA_TERMS)) / kappa);
    }

    /** Returns {@code exp(sigma * quantile)}, scaled to a mean of exactly 1. */
    static double[] factors(double[] quantiles, double sigma) {
        double[] factors = new double[LEVELS];
        double total = 0;
        for (int level = 0; level < LEVELS; level++) {
            factors[level] = StrictMath.exp(sigma * (quantiles[level] - quantiles[LEVELS - 1]));
            total += factors[level];
        }
        Vectors.scale(factors, LEVELS / total);
        return factors;
    }

    private static double[] quantiles(double[] masses, double lowest) {
        double total = 0;
        for (double mass : masses) {
            total += mass;
        }
        double[] quantiles = new double[LEVELS];
        double below = 0;
        int point = 0;
        for (int level = 0; level < LEVELS; level++) {
            double wanted = total * (level + 0.5) / LEVELS;
            for (; below + masses[point] < wanted; point++) {
                below += masses[point];
            }
            quantiles[level] = lowest + GRID_STEP * (point - 0.5 + (wanted - below) / masses[point]);
        }
        return quantiles;
    }
}
