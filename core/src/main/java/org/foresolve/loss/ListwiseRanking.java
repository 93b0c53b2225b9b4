package org.foresolve.loss;

import org.foresolve.solve.PoolScan;
import org.foresolve.solve.SolutionPool;

/**
 * Listwise learning to rank (Mandi et al., ICML 2022): the cross-entropy between the softmax of the pool's true costs
 * and that of its predicted costs. The gradient is the difference between the two mean decisions.
 */
final class ListwiseRanking extends PoolLoss {
    private final Buffer means = new Buffer();
    private final double coldness;

    ListwiseRanking(double temperature) {
        coldness = 1 / temperature;
    }

    @Override
    void writeGradients(Rows rows, SolutionPool pool, int from, int to) {
        double[][] predictedMeans = means.reserve(rows);
        scan.open(pool);
        for (int row = from; row < to; row++) {
            addLane(plain.costs(row), plain.decision(row), predictedMeans[row]);
            addLane(rows.target(row).costs(), rows.target(row).decision(), predictedMeans[row]);
        }
        scan.weigh(PoolScan.Weighting.EXPONENTIAL);
        for (int row = from; row < to; row++) {
            writeMean(2 * (row - from), plain.decision(row), predictedMeans[row]);
            writeMean(2 * (row - from) + 1, rows.target(row).decision(), rows.gradient(row));
            Vectors.combine(coldness, rows.gradient(row), -coldness, predictedMeans[row], rows.gradient(row));
        }
    }

    @Override
    double value(double[] predicted, Target target, double[] gradient) {
        double[] costs = plain.costs(0);
        double meanExcess = Vectors.dot(costs, means.get(0)) - plain.optimum(0);
        return Vectors.dot(costs, gradient) + coldness * meanExcess + Math.log(Math.max(1, scan.total(0)));
    }

    @Override
    public boolean needsOptimalTarget() {
        return true;
    }

    private void addLane(double[] costs, double[] best, double[] scratch) {
        Vectors.combine(coldness, costs, 0, costs, scratch);
        scan.add(scratch, Vectors.dot(scratch, best));
    }

    /** The best decision has weight 1. Where a full pool lacks it, it makes up a total that falls short of that. */
    private void writeMean(int lane, double[] best, double[] mean) {
        double total = scan.total(lane);
        scan.writeSum(lane, 1 / Math.max(1, total), mean);
        if (total < 1) {
            Vectors.add(mean, 1 - total, best);
        }
    }
}
