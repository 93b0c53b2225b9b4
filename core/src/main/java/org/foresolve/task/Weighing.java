package org.foresolve.task;

import java.util.Arrays;

/**
 * Turns preferences into weights on the objectives' own units.
 *
 * @param units what each objective is divided by before a preference weighs it
 */
public record Weighing(double[] units) {
    /** What an ignored objective still counts, so that of two otherwise equal decisions the dominated one loses. */
    private static final double TIE_BREAK = 1e-9;

    /** Returns the weighing that takes objectives as they are. */
    public static Weighing plain(int objectives) {
        double[] units = new double[objectives];
        Arrays.fill(units, 1);
        return new Weighing(units);
    }

    public double[] weights(double[] preference) {
        double[] weights = new double[units.length];
        writeWeights(preference, weights);
        return weights;
    }

    public void writeWeights(double[] preference, double[] weights) {
        for (int objective = 0; objective < units.length; objective++) {
            weights[objective] = Math.max(preference[objective], TIE_BREAK) / units[objective];
        }
    }

    /** Returns the weighted sum of {@code costs[objective][variable]} for each variable. */
    public double[] combine(double[] preference, double[][] costs) {
        double[] combined = new double[costs[0].length];
        for (int objective = 0; objective < units.length; objective++) {
            double weight = Math.max(preference[objective], TIE_BREAK) / units[objective];
            for (int variable = 0; variable < combined.length; variable++) {
                combined[variable] += weight * costs[objective][variable];
            }
        }
        return combined;
    }

    /** Returns a point's weighted sum, in which an ignored objective counts for nothing. */
    public double value(double[] preference, double[] point) {
        double value = 0;
        for (int objective = 0; objective < units.length; objective++) {
            value += preference[objective] * point[objective] / units[objective];
        }
        return value;
    }
}
