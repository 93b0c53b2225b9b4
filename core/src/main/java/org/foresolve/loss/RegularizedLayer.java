package org.foresolve.loss;

/** The solver with an L2 penalty, whose decision moves continuously with the costs (Dalle et al., 2022). */
final class RegularizedLayer extends LayerLoss {
    private final RegularizedSolver regularized;

    RegularizedLayer(RegularizedSolver regularized, TaskLoss task) {
        super(task);
        this.regularized = regularized;
    }

    @Override
    void writeGradients(Rows rows) {
        for (int row = 0; row < rows.size(); row++) {
            regularized.solve(rows.predicted(row), rows.solver(row));
            task.differentiate(regularized.solution(), rows.target(row), rows.gradient(row));
            regularized.backpropagate(rows.gradient(row));
        }
    }

    @Override
    double[] output() {
        return regularized.solution();
    }
}
