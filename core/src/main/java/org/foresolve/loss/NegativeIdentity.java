package org.foresolve.loss;

/** Backpropagation that treats the solver as the negative identity (Sahoo et al., ICLR 2023). */
final class NegativeIdentity extends LayerLoss {
    private final Probes plain = new Probes();

    NegativeIdentity(TaskLoss task) {
        super(task);
    }

    @Override
    void writeGradients(Rows rows) {
        plain.solve(rows);
        for (int row = 0; row < rows.size(); row++) {
            task.differentiate(plain.decision(row), rows.target(row), rows.gradient(row));
            Vectors.scale(rows.gradient(row), -1);
        }
    }

    @Override
    double[] output() {
        return plain.decision(0);
    }
}
