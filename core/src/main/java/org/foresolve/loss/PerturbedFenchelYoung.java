package org.foresolve.loss;

import java.util.random.RandomGenerator;

/**
 * The perturbed Fenchel-Young loss (Berthet et al., NeurIPS 2020; multiplicative noise from Dalle et al., 2022): how
 * much more the target is predicted to cost than the mean optimum under noise. It never reads the true costs.
 */
final class PerturbedFenchelYoung extends BatchedLoss {
    private final Samples samples;
    private final RandomGenerator random;

    PerturbedFenchelYoung(Samples samples, RandomGenerator random) {
        this.samples = samples;
        this.random = random;
    }

    @Override
    void writeGradients(Rows rows) {
        for (int row = 0; row < rows.size(); row++) {
            double[] gradient = rows.gradient(row);
            samples.solve(rows.predicted(row), random.nextLong(), rows.solver(row));
            samples.writeOptimumSlope(gradient);
            Vectors.combine(1, rows.target(row).decision(), -1, gradient, gradient);
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        return Vectors.dot(predicted, target.decision()) - samples.meanOptimum();
    }
}
