package org.foresolve.pareto;

import java.util.Arrays;

/** Folds several objectives into one. */
public final class WeightedSum {
    private WeightedSum() {}

    public static double of(double[] weights, double[] point) {
        double sum = 0;
        for (int objective = 0; objective < weights.length; objective++) {
            sum += weights[objective] * point[objective];
        }
        return sum;
    }

    /** Overwrites {@code combined} with the weighted sum of {@code costs[objective][variable]} for each variable. */
    public static void combine(double[] weights, double[][] costs, double[] combined) {
        Arrays.fill(combined, 0);
        for (int objective = 0; objective < weights.length; objective++) {
            double weight = weights[objective];
            double[] row = costs[objective];
            for (int variable = 0; variable < combined.length; variable++) {
                combined[variable] += weight * row[variable];
            }
        }
    }
}
