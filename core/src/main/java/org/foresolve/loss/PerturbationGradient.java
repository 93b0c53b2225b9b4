package org.foresolve.loss;

/**
 * The perturbation gradient loss (Huang and Gupta, NeurIPS 2024). The true cost of the predicted decision is the
 * derivative of the optimal value along the true costs, and this loss is a finite difference in its place.
 */
final class PerturbationGradient extends BatchedLoss {
    private final Probes ahead = new Probes();
    private final Probes behind = new Probes();
    private final double forward;
    private final double backward;

    PerturbationGradient(double sigma, boolean isCentral) {
        forward = isCentral ? sigma : 0;
        backward = sigma;
    }

    @Override
    void writeGradients(Rows rows) {
        ahead.solve(rows, 1, forward);
        behind.solve(rows, 1, -backward);
        double slope = 1 / (forward + backward);
        for (int row = 0; row < rows.size(); row++) {
            Vectors.combine(slope, ahead.decision(row), -slope, behind.decision(row), rows.gradient(row));
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        return (ahead.optimum(0) - behind.optimum(0)) / (forward + backward);
    }

    @Override
    public boolean needsOptimalTarget() {
        return true;
    }
}
