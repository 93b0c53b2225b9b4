package org.foresolve.loss;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The differentiable perturbed optimiser (Berthet et al., NeurIPS 2020; multiplicative noise from Dalle et al., 2022):
 * the mean decision under Gaussian noise, differentiated by the score function with the mean as a baseline.
 */
final class PerturbedOptimizer extends LayerLoss {
    /** Below this share of the mean size of a prediction, a cost's gradient fades to 0 instead of growing without bound. */
    private static final double SMALLEST_SHARE = 0.05;

    private final Samples samples;
    private final RandomGenerator random;
    private final double[] mean;
    private final double[] slope;

    PerturbedOptimizer(int variables, Samples samples, TaskLoss task, RandomGenerator random) {
        super(task);
        this.samples = samples;
        this.random = random;
        mean = new double[variables];
        slope = new double[variables];
    }

    @Override
    void writeGradients(Rows rows) {
        for (int row = 0; row < rows.size(); row++) {
            samples.solve(rows.predicted(row), random.nextLong(), rows.solver(row));
            samples.writeMeanDecision(mean);
            task.differentiate(mean, rows.target(row), slope);
            correlateWithNoise(rows.gradient(row));
            if (samples.multiplies()) {
                divide(rows.gradient(row), rows.predicted(row));
            }
        }
    }

    @Override
    double[] output() {
        return mean;
    }

    private void correlateWithNoise(double[] gradient) {
        Arrays.fill(gradient, 0);
        double baseline = Vectors.dot(slope, mean);
        for (int sample = 0; sample < samples.count(); sample++) {
            double excess = Vectors.dot(slope, samples.decision(sample)) - baseline;
            samples.addNoise(gradient, excess / ((samples.count() - 1) * samples.sigma()), sample);
        }
    }

    private static void divide(double[] gradient, double[] predicted) {
        double size = 0;
        for (double cost : predicted) {
            size += Math.abs(cost);
        }
        double smallest = SMALLEST_SHARE * size / predicted.length;
        double leastSquare = Math.max(smallest * smallest, Double.MIN_NORMAL);
        for (int variable = 0; variable < gradient.length; variable++) {
            double cost = predicted[variable];
            gradient[variable] *= cost / Math.max(cost * cost, leastSquare);
        }
    }
}
