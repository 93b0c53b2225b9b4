package org.foresolve.loss;

import org.foresolve.problem.Solver;
import org.foresolve.support.Fields;

/**
 * A measure of how badly predicted costs decide. Costs are minimised, and in training they are scaled to vary by about
 * 1. One instance serves one network and one thread, so it may keep buffers.
 */
@FunctionalInterface
public interface Loss {
    /** Returns the loss, and overwrites {@code gradient} with its gradient in the predicted costs. */
    double evaluate(double[] predicted, Target target, Solver solver, double[] gradient);

    /** Overwrites the gradient of every row. Override it to solve the rows together, or to look across them. */
    default void differentiate(Batch batch) {
        for (int row = 0; row < batch.size(); row++) {
            evaluate(batch.predicted(row), batch.target(row), batch.solver(row), batch.gradient(row));
        }
    }

    /** Returns whether targets must come with a pool. Every solution that the solver then finds joins that pool. */
    default boolean usesPool() {
        return false;
    }

    /** Returns whether the loss reads the true costs alone, and so sees a target only through an {@link AimedLoss}. */
    default boolean needsOptimalTarget() {
        return false;
    }

    /** Returns what the loss has adapted so far, if anything, so that training can be resumed. */
    default Fields state() {
        return new Fields();
    }

    default void restore(Fields state) {}
}
