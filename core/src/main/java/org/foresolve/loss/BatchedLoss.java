package org.foresolve.loss;

import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;

/** A loss that is written once, for many rows, and treats an instance alone as a batch of one. */
abstract class BatchedLoss implements Loss {
    abstract void writeGradients(Rows rows);

    /** Returns the loss of the only row, whose gradient has just been written. Training has no use for it. */
    abstract double value(double[] predicted, Target target, double[] gradient);

    @Override
    public final double evaluate(double[] predicted, Target target, Solver solver, double[] gradient) {
        requireFinite("predicted costs", predicted, gradient.length);
        requireFinite("true costs", target.costs(), gradient.length);
        requireFinite("target decision", target.decision(), gradient.length);
        writeGradients(new Alone(predicted, target, solver, gradient, usesPool()));
        return value(predicted, target, gradient);
    }

    @Override
    public void differentiate(Batch batch) {
        writeGradients(batch);
    }

    private static void requireFinite(String what, double[] values, int variables) {
        if (values.length != variables) {
            throw new InputException("The gradient has " + variables + " entries, but the " + what + " " + values.length
                    + ". Give each one entry per variable.");
        }
        for (int variable = 0; variable < variables; variable++) {
            if (!Double.isFinite(values[variable])) {
                throw new InputException(
                        "Entry " + variable + " of the " + what + " must be finite, but is " + values[variable] + ".");
            }
        }
    }

    private record Alone(double[] predicted, Target target, Solver solver, double[] gradient, boolean isPooling)
            implements Rows {
        @Override
        public int size() {
            return 1;
        }

        @Override
        public double[] predicted(int row) {
            return predicted;
        }

        @Override
        public Target target(int row) {
            return target;
        }

        @Override
        public double[] gradient(int row) {
            return gradient;
        }

        @Override
        public Solver solver(int row) {
            return solver;
        }

        // There is no trainer to fill the pool.
        @Override
        public void minimizeAll(double[][] costs, double[][] decisions) {
            solver.minimize(costs[0], decisions[0]);
            if (isPooling) {
                target.pool().add(target.decision());
                target.pool().add(decisions[0]);
            }
        }
    }
}
