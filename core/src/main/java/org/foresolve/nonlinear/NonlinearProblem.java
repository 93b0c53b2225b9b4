package org.foresolve.nonlinear;

import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;

/**
 * A problem with one objective that is any function of labels and decision, with as many labels as variables.
 *
 * <p>The labels take the place of costs in {@link Solver#minimize} and {@link Problem#value}. Like costs, they come
 * negated if the objective is maximised. All methods may be called from several threads at once.
 */
public interface NonlinearProblem extends Problem {
    /** Fills {@code out} with the objective's gradient in the decision. */
    void decisionGradient(double[] labels, double[] decision, double[] out);

    /** Fills {@code out} with the objective's gradient in the labels. */
    void labelGradient(double[] labels, double[] decision, double[] out);

    /**
     * Turns a loss's gradient in the decision into its gradient in the labels from which the solver made that decision.
     * Where the true gradient is 0 because the decision rests on a bound, a smoothed one should point the way off it.
     */
    void pullBack(double[] predicted, double[] decision, double[] gradientInDecision, double[] gradientInLabelsOut);

    @Override
    default boolean isBinary() {
        return false;
    }
}
