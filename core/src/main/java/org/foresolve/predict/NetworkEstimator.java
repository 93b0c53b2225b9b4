package org.foresolve.predict;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.support.Fields;

/**
 * A network with one head for each objective.
 *
 * @param network fitted to the scaled costs by least squares
 * @param scales one per objective
 */
public record NetworkEstimator(Network network, List<CostScale> scales) implements Estimator {
    @Override
    public double[][] estimate(Instance instance, Inputs inputs) {
        float[] outputs = network.predict(inputs);
        int variables = network.shape().variables();
        double[][] estimate = new double[scales.size()][variables];
        for (int objective = 0; objective < estimate.length; objective++) {
            CostScale scale = scales.get(objective);
            for (int variable = 0; variable < variables; variable++) {
                estimate[objective][variable] = scale.cost(variable, outputs[objective * variables + variable]);
            }
        }
        return estimate;
    }

    /**
     * Returns this estimator with each variable's estimates adding up to its costs on the given instances. A fit to
     * logarithms finds typical costs, which fall short of mean ones (Duan, 1983).
     */
    public NetworkEstimator unbiased(List<Instance> instances, List<Inputs> inputs) {
        int variables = network.shape().variables();
        double[][] realised = new double[scales.size()][variables];
        double[][] estimated = new double[scales.size()][variables];
        for (int i = 0; i < instances.size(); i++) {
            Instance instance = instances.get(i);
            double[][] estimate = estimate(instance, inputs.get(i));
            for (int objective = 0; objective < estimate.length; objective++) {
                for (int variable = 0; variable < variables; variable++) {
                    if (instance.isObserved(objective, variable)) {
                        realised[objective][variable] += instance.costs()[objective][variable];
                        estimated[objective][variable] += estimate[objective][variable];
                    }
                }
            }
        }
        List<CostScale> corrected = new ArrayList<>();
        for (int objective = 0; objective < scales.size(); objective++) {
            double[] factors = scales.get(objective).factors().clone();
            for (int variable = 0; variable < factors.length; variable++) {
                if (scales.get(objective).spreads()[variable] > 0 && estimated[objective][variable] != 0) {
                    factors[variable] *= realised[objective][variable] / estimated[objective][variable];
                }
            }
            corrected.add(scales.get(objective).withFactors(factors));
        }
        return new NetworkEstimator(network, corrected);
    }

    @Override
    public Fields toFields() {
        return new Fields()
                .put("kind", "network")
                .put("network", network.toFields())
                .putEach("scales", scales, CostScale::toFields);
    }
}
