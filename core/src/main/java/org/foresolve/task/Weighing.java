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

    /** Returns the weighing under which each objective's costs are equally large. */
    public static Weighing bySize(double[][] costs) {
        double[] units = new double[costs.length];
        for (int objective = 0; objective < costs.length; objective++) {
            for (double cost : costs[objective]) {
                units[objective] += Math.abs(cost) / costs[objective].length;
            }
            units[objective] = units[objective] > 0 ? units[objective] : 1;
        }
        return new Weighing(units);
    }

    /** Returns the weighted sum of {@code costs[objective][variable]} for each variable. */
    public static double[] combine(double[] weights, double[][] costs) {
        double[] combined = new double[costs[0].length];
        for (int objective = 0; objective < weights.length; objective++) {
            for (int variable = 0; variable < combined.length; variable++) {
                combined[variable] += weights[objective] * costs[objective][variable];
            }
        }
        return combined;
    }

    public double[] weights(double[] preference) {
        double[] weights = new double[units.length];
        writeWeights(preference, weights);
        return weights;
    }

    /** Writes the weights. A single objective gets 1, as labels that are not costs must keep their size. */
    public void writeWeights(double[] preference, double[] weights) {
        for (int objective = 0; objective < units.length; objective++) {
            weights[objective] = units.length == 1 ? 1 : Math.max(preference[objective], TIE_BREAK) / units[objective];
        }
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
