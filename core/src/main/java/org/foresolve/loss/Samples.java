package org.foresolve.loss;

import java.util.Arrays;
import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;
import org.foresolve.support.Randomness;
import org.jspecify.annotations.Nullable;

/** Noisy copies of one prediction, and the best decision for each. */
final class Samples {
    private static final int DRAWS_PER_WORD = Long.SIZE / Noise.BITS;
    private static final int MOST_DRAWS = 20_000_000;

    private final double[] noise;
    private final double sigma;
    private final double @Nullable [] factors;
    private final Randomness bits = new Randomness(0);
    private final char[][] levels;
    private final double[][] costs;
    private final double[][] decisions;

    /** Noise is either added, times {@code sigma}, or multiplies each cost by a log-normal factor of mean 1. */
    Samples(int count, int variables, double[] noise, double sigma, boolean multiplies) {
        if ((long) count * variables > MOST_DRAWS) {
            throw new InputException(count + " samples of " + variables + " variables would take too much memory. Set"
                    + " samples to at most " + MOST_DRAWS / variables + ".");
        }
        this.noise = noise;
        this.sigma = sigma;
        factors = multiplies ? Noise.factors(noise, sigma) : null;
        levels = new char[count][variables + DRAWS_PER_WORD];
        costs = new double[count][variables];
        decisions = new double[count][variables];
    }

    /** Perturbs costs and solves every copy. The same seed gives the same noise again. */
    void solve(double[] centre, long seed, Solver solver) {
        bits.reseed(seed);
        double floor = solver.costFloor();
        for (int sample = 0; sample < costs.length; sample++) {
            draw(levels[sample]);
            perturb(centre, levels[sample], costs[sample]);
            Vectors.raise(costs[sample], floor);
        }
        solver.minimizeAll(costs, decisions, 0, costs.length);
    }

    int count() {
        return costs.length;
    }

    double sigma() {
        return sigma;
    }

    boolean multiplies() {
        return factors != null;
    }

    double[] decision(int sample) {
        return decisions[sample];
    }

    double meanOptimum() {
        double sum = 0;
        for (int sample = 0; sample < costs.length; sample++) {
            sum += Vectors.dot(costs[sample], decisions[sample]);
        }
        return sum / costs.length;
    }

    void writeMeanDecision(double[] mean) {
        Arrays.fill(mean, 0);
        for (double[] decision : decisions) {
            Vectors.add(mean, 1, decision);
        }
        // Dividing, unlike scaling, leaves exactly 1 where all samples agree.
        for (int variable = 0; variable < mean.length; variable++) {
            mean[variable] /= decisions.length;
        }
    }

    /** Writes the derivative of {@link #meanOptimum()} in the unperturbed costs. */
    void writeOptimumSlope(double[] slope) {
        if (factors == null) {
            writeMeanDecision(slope);
            return;
        }
        Arrays.fill(slope, 0);
        for (int sample = 0; sample < decisions.length; sample++) {
            addProducts(slope, factors, levels[sample], decisions[sample]);
        }
        Vectors.scale(slope, 1.0 / decisions.length);
    }

    /** Adds a multiple of one sample's standard noise. */
    void addNoise(double[] sum, double weight, int sample) {
        char[] drawn = levels[sample];
        for (int variable = 0; variable < sum.length; variable++) {
            sum[variable] += weight * noise[drawn[variable]];
        }
    }

    private void draw(char[] drawn) {
        for (int first = 0; first + DRAWS_PER_WORD < drawn.length; first += DRAWS_PER_WORD) {
            long word = bits.nextLong();
            for (int i = 0; i < DRAWS_PER_WORD; i++) {
                drawn[first + i] = (char) ((word >>> (i * Noise.BITS)) & (Noise.LEVELS - 1));
            }
        }
    }

    private void perturb(double[] centre, char[] drawn, double[] perturbed) {
        for (int variable = 0; variable < perturbed.length; variable++) {
            perturbed[variable] = factors == null
                    ? centre[variable] + sigma * noise[drawn[variable]]
                    : centre[variable] * factors[drawn[variable]];
        }
    }

    private static void addProducts(double[] sum, double[] factors, char[] drawn, double[] decision) {
        for (int variable = 0; variable < sum.length; variable++) {
            sum[variable] += factors[drawn[variable]] * decision[variable];
        }
    }
}
