package org.foresolve.loss;

/**
 * SPO+ (Elmachtoub and Grigas, Management Science 2022): a convex upper bound on regret, at one solve per instance.
 *
 * <p>With {@code a = 2 predicted - costs}, the loss is {@code a·(target - w(a))} and its gradient
 * {@code 2 (target - w(a))}. With a target from the Pareto front it is ParetoSPO (Dhakal and Lachner).
 */
public final class SpoPlus extends BatchedLoss {
    private final Probes surrogates = new Probes();

    @Override
    void writeGradients(Rows rows) {
        surrogates.solve(rows, 2, -1);
        for (int row = 0; row < rows.size(); row++) {
            Vectors.combine(2, rows.target(row).decision(), -2, surrogates.decision(row), rows.gradient(row));
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        return Vectors.dot(surrogates.costs(0), gradient) / 2;
    }
}
