package org.foresolve.loss;

import org.foresolve.solve.PoolScan;
import org.foresolve.solve.SolutionPool;

/** Pointwise learning to rank (Mandi et al., ICML 2022): the mean squared error in the pool's total costs. */
final class PointwiseRanking extends PoolLoss {
    @Override
    void writeGradients(Rows rows, SolutionPool pool, int from, int to) {
        scan.open(pool);
        for (int row = from; row < to; row++) {
            double[] errors = rows.gradient(row);
            Vectors.combine(1, rows.predicted(row), -1, rows.target(row).costs(), errors);
            scan.add(errors, 0);
        }
        scan.weigh(PoolScan.Weighting.LINEAR);
        for (int row = from; row < to; row++) {
            scan.writeSum(row - from, 2.0 / pool.size(), rows.gradient(row));
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        return (Vectors.dot(predicted, gradient) - Vectors.dot(target.costs(), gradient)) / 2;
    }

    @Override
    public boolean needsOptimalTarget() {
        return true;
    }
}
