package org.foresolve.loss;

import org.foresolve.solve.SolutionPool;

/**
 * Noise-contrastive estimation (Mulamba et al., IJCAI 2021): how much more the target is predicted to cost than the
 * pool's decisions do on average.
 */
final class NoiseContrastive extends PoolLoss {
    @Override
    void writeGradients(Rows rows, SolutionPool pool, int from, int to) {
        for (int row = from; row < to; row++) {
            double[] gradient = rows.gradient(row);
            pool.writeSum(gradient);
            Vectors.combine(1, rows.target(row).decision(), -1.0 / pool.size(), gradient, gradient);
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        return Vectors.dot(plain.costs(0), gradient);
    }
}
