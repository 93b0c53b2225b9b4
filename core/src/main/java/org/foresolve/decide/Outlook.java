package org.foresolve.decide;

import org.foresolve.data.Instance;
import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.pareto.Decision;
import org.foresolve.predict.Inputs;
import org.foresolve.predict.Residuals;
import org.foresolve.problem.Problem;
import org.foresolve.score.Series;

/** What a policy expects of one instance: an estimate of its costs, and scenarios around it. For one thread. */
public final class Outlook {
    private final Problem problem;
    private final Inputs inputs;
    private final double[][] estimate;
    private final Residuals residuals;

    Outlook(Policy policy, Instance instance) {
        problem = instance.problem();
        inputs = policy.encoder().encode(instance);
        estimate = policy.estimator().estimate(instance, inputs);
        residuals = policy.residuals();
    }

    /** Returns the estimated {@code [objective][variable]}, which are not to be changed. */
    public double[][] estimate() {
        return estimate;
    }

    Problem problem() {
        return problem;
    }

    Inputs inputs() {
        return inputs;
    }

    int objectives() {
        return estimate.length;
    }

    int scenarios() {
        return residuals.count();
    }

    boolean isLinear() {
        return !(problem instanceof NonlinearProblem);
    }

    double[][] scenario(int scenario) {
        double[][] costs = new double[objectives()][problem.size()];
        for (int objective = 0; objective < costs.length; objective++) {
            residuals.scenario(scenario, objective, estimate[objective], costs[objective]);
        }
        return costs;
    }

    /** Returns the sum of all costs, each times {@code weights[objective][scenario]}. */
    double[] blend(double[][] weights) {
        double[] sum = new double[problem.size()];
        for (int objective = 0; objective < weights.length; objective++) {
            residuals.addScenarios(objective, estimate[objective], weights[objective], sum);
        }
        return sum;
    }

    Prospect prospect(Decision decision) {
        double[] values = new double[objectives()];
        float[][] excesses = new float[objectives()][];
        for (int objective = 0; objective < values.length; objective++) {
            values[objective] = problem.value(objective, estimate[objective], decision);
            excesses[objective] =
                    isLinear() ? residuals.excesses(objective, estimate[objective], decision) : new float[scenarios()];
        }
        if (!isLinear()) {
            centreOnScenarios(decision, values, excesses[0]);
        }
        return new Prospect(decision, values, excesses);
    }

    // The value at the mean labels is not the mean value: an order that meets the predicted demand seems free.
    private void centreOnScenarios(Decision decision, double[] values, float[] excesses) {
        double[] outcomes = new double[scenarios()];
        for (int scenario = 0; scenario < outcomes.length; scenario++) {
            outcomes[scenario] = problem.value(0, scenario(scenario)[0], decision);
        }
        values[0] = Series.mean(outcomes);
        for (int scenario = 0; scenario < outcomes.length; scenario++) {
            excesses[scenario] = (float) (outcomes[scenario] - values[0]);
        }
    }
}
