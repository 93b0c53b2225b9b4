package org.foresolve.loss;

import org.foresolve.support.Fields;

/**
 * Adaptive I-MLE (Minervini, Franceschi and Niepert, AAAI 2023). Its step is {@code alpha} times the size of the
 * batch's predictions over that of their slopes, and {@code alpha} grows while gradients have zeros in them.
 */
final class AdaptiveStep implements ImplicitMle.Step {
    private static final double ALPHA_STEP = 0.001;
    private static final double DENSITY_DECAY = 0.9;

    private double alpha;
    private double density = 1;

    AdaptiveStep(double alpha) {
        this.alpha = alpha;
    }

    @Override
    public double length(Rows rows, double[][] directions) {
        double predictions = 0;
        double slopes = 0;
        for (int row = 0; row < rows.size(); row++) {
            predictions += Vectors.dot(rows.predicted(row), rows.predicted(row));
            slopes += Vectors.dot(directions[row], directions[row]);
        }
        return slopes == 0 ? 0 : alpha * Math.sqrt(predictions / slopes);
    }

    @Override
    public void adapt(Rows rows) {
        double nonZero = 0;
        for (int row = 0; row < rows.size(); row++) {
            for (double entry : rows.gradient(row)) {
                nonZero += entry == 0 ? 0 : 1;
            }
        }
        density += (1 - DENSITY_DECAY) * (nonZero / rows.size() / rows.gradient(0).length - density);
        alpha = Math.max(0, density < 1 ? alpha + ALPHA_STEP : alpha - ALPHA_STEP);
    }

    @Override
    public Fields state() {
        return new Fields().put("alpha", alpha).put("density", density);
    }

    @Override
    public void restore(Fields state) {
        alpha = state.number("alpha");
        density = state.number("density");
    }
}
