package org.foresolve.loss;

import org.foresolve.problem.Solver;

/** The squared distance from the target's costs. It needs no solve, and serves robust two-stage learning. */
public final class SquaredError implements Loss {
    @Override
    public double evaluate(double[] predicted, Target target, Solver solver, double[] gradient) {
        double loss = 0;
        for (int variable = 0; variable < gradient.length; variable++) {
            double error = predicted[variable] - target.costs()[variable];
            gradient[variable] = 2 * error;
            loss += error * error;
        }
        return loss;
    }
}
