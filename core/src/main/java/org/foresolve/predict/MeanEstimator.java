package org.foresolve.predict;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.support.Fields;

/**
 * The mean of several networks' estimates, whose errors partly cancel.
 *
 * @param members at least two
 */
public record MeanEstimator(List<Estimator> members) implements Estimator {
    /** Returns the mean of some estimators, or the only one. */
    public static Estimator of(List<Estimator> members) {
        return members.size() == 1 ? members.get(0) : new MeanEstimator(List.copyOf(members));
    }

    @Override
    public double[][] estimate(Instance instance, Inputs inputs) {
        List<double[][]> estimates = new ArrayList<>();
        for (Estimator member : members) {
            estimates.add(member.estimate(instance, inputs));
        }
        return mean(estimates);
    }

    /** Returns the mean of estimates. A cost that they agree on stays exactly as it is. */
    public static double[][] mean(List<double[][]> estimates) {
        double[][] mean = new double[estimates.get(0).length][estimates.get(0)[0].length];
        for (int member = 0; member < estimates.size(); member++) {
            for (int objective = 0; objective < mean.length; objective++) {
                double[] estimate = estimates.get(member)[objective];
                for (int variable = 0; variable < estimate.length; variable++) {
                    mean[objective][variable] += (estimate[variable] - mean[objective][variable]) / (member + 1);
                }
            }
        }
        return mean;
    }

    @Override
    public Fields toFields() {
        return new Fields().put("kind", "mean").putEach("members", members, Estimator::toFields);
    }
}
