package org.foresolve.loss;

import java.util.random.RandomGenerator;
import org.foresolve.support.Fields;

/**
 * Implicit maximum likelihood estimation (Niepert, Minervini and Franceschi, NeurIPS 2021): the change in the mean
 * decision under the same noise when the prediction moves along the task loss's slope.
 */
final class ImplicitMle extends LayerLoss {
    private final Buffer means = new Buffer();
    private final Buffer slopes = new Buffer();
    private final Samples samples;
    private final RandomGenerator random;
    private final Step rule;
    private final boolean isTwoSided;
    private final double[] behind;

    ImplicitMle(int variables, Samples samples, Step rule, boolean isTwoSided, TaskLoss task, RandomGenerator random) {
        super(task);
        this.samples = samples;
        this.random = random;
        this.rule = rule;
        this.isTwoSided = isTwoSided;
        behind = new double[variables];
    }

    /** Decides how far predictions move along their slopes. */
    interface Step {
        double length(Rows rows, double[][] slopes);

        /** Learns from the gradients that the last length gave. */
        default void adapt(Rows rows) {}

        default Fields state() {
            return new Fields();
        }

        default void restore(Fields state) {}
    }

    record Fixed(double lambda) implements Step {
        @Override
        public double length(Rows rows, double[][] slopes) {
            return lambda;
        }
    }

    @Override
    void writeGradients(Rows rows) {
        double[][] outputs = means.reserve(rows);
        double[][] directions = slopes.reserve(rows);
        long firstSeed = random.nextLong();
        for (int row = 0; row < rows.size(); row++) {
            samples.solve(rows.predicted(row), firstSeed + row, rows.solver(row));
            samples.writeMeanDecision(outputs[row]);
            task.differentiate(outputs[row], rows.target(row), directions[row]);
        }
        double step = rule.length(rows, directions);
        double slope = step == 0 ? 0 : 1 / (isTwoSided ? 2 * step : step);
        for (int row = 0; row < rows.size(); row++) {
            double[] ahead = rows.gradient(row);
            writeMovedMean(rows, row, step, firstSeed + row, ahead);
            if (isTwoSided) {
                writeMovedMean(rows, row, -step, firstSeed + row, behind);
            }
            Vectors.combine(slope, ahead, -slope, isTwoSided ? behind : outputs[row], ahead);
        }
        rule.adapt(rows);
    }

    @Override
    double[] output() {
        return means.get(0);
    }

    @Override
    public Fields state() {
        return rule.state();
    }

    @Override
    public void restore(Fields state) {
        rule.restore(state);
    }

    private void writeMovedMean(Rows rows, int row, double step, long seed, double[] mean) {
        Vectors.combine(1, rows.predicted(row), step, slopes.get(row), mean);
        samples.solve(mean, seed, rows.solver(row));
        samples.writeMeanDecision(mean);
    }
}
