package org.foresolve.loss;

/**
 * The Fenchel-Young loss of the solver with an L2 penalty (Dalle et al., 2022): how far the target is from solving the
 * regularised problem. It is convex and smooth, and never reads the true costs.
 */
final class RegularizedFenchelYoung extends BatchedLoss {
    private final RegularizedSolver regularized;

    RegularizedFenchelYoung(RegularizedSolver regularized) {
        this.regularized = regularized;
    }

    @Override
    void writeGradients(Rows rows) {
        for (int row = 0; row < rows.size(); row++) {
            regularized.solve(rows.predicted(row), rows.solver(row));
            Vectors.combine(1, rows.target(row).decision(), -1, regularized.solution(), rows.gradient(row));
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        return regularized.objective(target.decision()) - regularized.objective(regularized.solution());
    }
}
