package org.foresolve.loss;

import org.foresolve.problem.Solver;
import org.foresolve.solve.SolutionPool;

/**
 * What a prediction is measured against. A loss changes none of it.
 *
 * @param costs the true costs
 * @param decision the decision to aim for: the optimum of those costs, or a point of their Pareto front
 * @param pool known feasible decisions; empty unless the loss {@linkplain Loss#usesPool() asks for them}
 */
public record Target(double[] costs, double[] decision, SolutionPool pool) {
    /** Returns the optimum of the costs as the target. */
    public static Target optimum(double[] costs, Solver solver) {
        double[] decision = new double[costs.length];
        solver.minimize(costs, decision);
        return new Target(costs, decision, new SolutionPool());
    }
}
