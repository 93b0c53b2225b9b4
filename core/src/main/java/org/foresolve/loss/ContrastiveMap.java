package org.foresolve.loss;

/**
 * Contrastive MAP (Mulamba et al., IJCAI 2021): how much more the target is predicted to cost than the pool's best.
 *
 * <p>A solve returns just that decision, whether it reaches the real solver or is answered from the pool, so the loss
 * needs no look at the pool of its own.
 */
final class ContrastiveMap extends BatchedLoss {
    private final Probes plain = new Probes();

    @Override
    void writeGradients(Rows rows) {
        plain.solve(rows);
        for (int row = 0; row < rows.size(); row++) {
            Vectors.combine(1, rows.target(row).decision(), -1, plain.decision(row), rows.gradient(row));
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        return Vectors.dot(plain.costs(0), gradient);
    }
}
