package org.foresolve.loss;

/**
 * Differentiation of black-box solvers (Vlastelica et al., ICLR 2020): the gradient is the change in the decision when
 * the prediction moves along the task loss's slope.
 */
final class Blackbox extends LayerLoss {
    private final Probes plain = new Probes();
    private final Probes moved = new Probes();
    private final Buffer slopes = new Buffer();
    private final double lambda;

    Blackbox(double lambda, TaskLoss task) {
        super(task);
        this.lambda = lambda;
    }

    @Override
    void writeGradients(Rows rows) {
        plain.solve(rows);
        double[][] directions = slopes.reserve(rows);
        for (int row = 0; row < rows.size(); row++) {
            task.differentiate(plain.decision(row), rows.target(row), directions[row]);
        }
        moved.solve(rows, lambda, directions);
        for (int row = 0; row < rows.size(); row++) {
            Vectors.combine(1 / lambda, moved.decision(row), -1 / lambda, plain.decision(row), rows.gradient(row));
        }
    }

    @Override
    double[] output() {
        return plain.decision(0);
    }
}
