package org.foresolve.score;

import java.util.List;
import org.foresolve.data.Instance;

/** The absolute error of estimates as a share of some instances' absolute costs, averaged over the objectives. */
public final class PredictionError {
    private final double[] sizes;

    /** Takes at least one instance. */
    public PredictionError(List<Instance> instances) {
        sizes = new double[instances.get(0).costs().length];
        double[][] nothing = new double[sizes.length][instances.get(0).problem().size()];
        for (Instance instance : instances) {
            for (int objective = 0; objective < sizes.length; objective++) {
                sizes[objective] += absolute(instance, objective, nothing) / instances.size();
            }
        }
    }

    /** Returns one instance's part, over the costs that were observed. The error is the mean of these. */
    public double of(Instance instance, double[][] estimate) {
        double sum = 0;
        for (int objective = 0; objective < sizes.length; objective++) {
            sum += absolute(instance, objective, estimate) / (sizes[objective] > 0 ? sizes[objective] : 1);
        }
        return sum / sizes.length;
    }

    public double mean(List<Instance> instances, List<double[][]> estimates) {
        double sum = 0;
        for (int i = 0; i < instances.size(); i++) {
            sum += of(instances.get(i), estimates.get(i));
        }
        return sum / instances.size();
    }

    private static double absolute(Instance instance, int objective, double[][] estimate) {
        double sum = 0;
        for (int variable = 0; variable < estimate[objective].length; variable++) {
            if (instance.isObserved(objective, variable)) {
                sum += Math.abs(estimate[objective][variable] - instance.costs()[objective][variable]);
            }
        }
        return sum;
    }
}
