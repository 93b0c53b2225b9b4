package org.foresolve.loss;

import org.foresolve.support.Fields;

/**
 * The perturbation gradient loss (Huang and Gupta, NeurIPS 2024). The true cost of the predicted decision is the
 * derivative of the optimal value along the true costs, and this loss is a finite difference in its place.
 *
 * <p>A backward difference only defends the current decision against worse ones, so a fresh network would keep its
 * first guess. Training therefore starts with some steps of SPO+.
 */
final class PerturbationGradient extends BatchedLoss {
    private final Probes ahead = new Probes();
    private final Probes behind = new Probes();
    private final double forward;
    private final double backward;
    private final Loss starter = new SpoPlus();
    private int warmUpSteps;

    PerturbationGradient(double sigma, boolean isCentral, int warmUpSteps) {
        this.warmUpSteps = warmUpSteps;
        forward = isCentral ? sigma : 0;
        backward = sigma;
    }

    @Override
    public void differentiate(Batch batch) {
        if (warmUpSteps > 0) {
            warmUpSteps--;
            starter.differentiate(batch);
        } else {
            writeGradients(batch);
        }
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

    @Override
    public Fields state() {
        return new Fields().put("warmUpSteps", warmUpSteps);
    }

    @Override
    public void restore(Fields state) {
        warmUpSteps = state.integer("warmUpSteps");
    }
}
