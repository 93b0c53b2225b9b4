package org.foresolve.predict;

import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.support.Fields;

/**
 * Expects each cost to be its historical mean.
 *
 * @param means {@code [objective][variable]}
 */
public record AverageEstimator(double[][] means) implements Estimator {
    public static AverageEstimator fit(List<Instance> instances) {
        double[][] means = new double[instances.get(0).costs().length][];
        for (int objective = 0; objective < means.length; objective++) {
            means[objective] = CostScale.moments(instances, objective).means();
        }
        return new AverageEstimator(means);
    }

    @Override
    public double[][] estimate(Instance instance, Inputs inputs) {
        double[][] estimate = new double[means.length][];
        for (int objective = 0; objective < means.length; objective++) {
            estimate[objective] = means[objective].clone();
        }
        return estimate;
    }

    @Override
    public Fields toFields() {
        return new Fields().put("kind", "average").putRows("means", means);
    }

    public static AverageEstimator from(Fields fields) {
        return new AverageEstimator(fields.rows("means"));
    }
}
