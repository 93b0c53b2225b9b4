package org.foresolve.loss;

import org.foresolve.solve.PoolScan;
import org.foresolve.solve.SolutionPool;

/**
 * Pairwise learning to rank (Mandi et al., ICML 2022): the mean hinge by which the pool's other decisions are predicted
 * to cost less than the target plus a margin.
 */
final class PairwiseRanking extends PoolLoss {
    private final double margin;

    PairwiseRanking(double margin) {
        this.margin = margin;
    }

    @Override
    void writeGradients(Rows rows, SolutionPool pool, int from, int to) {
        scan.open(pool);
        for (int row = from; row < to; row++) {
            scan.add(
                    plain.costs(row),
                    Vectors.dot(plain.costs(row), rows.target(row).decision()) + margin);
        }
        scan.weigh(PoolScan.Weighting.BELOW_ZERO);
        for (int row = from; row < to; row++) {
            double[] gradient = rows.gradient(row);
            scan.writeSum(row - from, 1, gradient);
            Vectors.combine(scan.total(row - from), rows.target(row).decision(), -1, gradient, gradient);
            Vectors.scale(gradient, 1.0 / rivals(pool));
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        // The target itself lies within any margin, and is no rival.
        return Vectors.dot(plain.costs(0), gradient) + margin * (scan.total(0) - 1) / rivals(target.pool());
    }

    private static int rivals(SolutionPool pool) {
        return Math.max(1, pool.size() - 1);
    }
}
