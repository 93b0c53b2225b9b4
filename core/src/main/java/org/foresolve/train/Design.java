package org.foresolve.train;

import java.util.StringJoiner;
import org.foresolve.support.Figures;

/**
 * The form of a predictor.
 *
 * @param predictor its kind
 * @param hidden the widths of its hidden layers
 * @param logarithmic whether it is fitted to the costs' logarithms, for the objectives whose costs have one sign
 * @param weightDecay how strongly its weights are drawn toward the average
 */
record Design(Predictor predictor, int[] hidden, boolean logarithmic, double weightDecay) {
    private static final int[] USUAL_HIDDEN = {64};

    static Design of(Predictor predictor, Settings settings) {
        int[] hidden = settings.hidden.length == 0 ? USUAL_HIDDEN : settings.hidden;
        return new Design(
                predictor,
                predictor == Predictor.MLP ? hidden : new int[0],
                false,
                settings.weightDecay == null ? 0 : settings.weightDecay);
    }

    Design onLogarithms() {
        return new Design(predictor, hidden, true, weightDecay);
    }

    Design withDecay(double changed) {
        return new Design(predictor, hidden, logarithmic, changed);
    }

    static String widths(int[] hidden) {
        StringJoiner widths = new StringJoiner(",");
        for (int width : hidden) {
            widths.add(Integer.toString(width));
        }
        return widths.toString();
    }

    @Override
    public String toString() {
        return predictor
                + (hidden.length == 0 ? "" : " " + widths(hidden))
                + (logarithmic ? " on logarithms" : "")
                + (weightDecay == 0 ? "" : ", decay " + Figures.rounded(weightDecay, 3));
    }
}
