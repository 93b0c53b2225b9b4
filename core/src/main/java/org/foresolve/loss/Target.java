package org.foresolve.loss;

import org.foresolve.problem.Solver;
import org.foresolve.solve.SolutionPool;

/**
 * What a prediction is measured against. A loss changes neither its costs nor its decision.
 *
 * @param costs the true costs
 * @param decision the decision to aim for: the optimum of those costs, or a point of their Pareto front
 * @param pool known feasible decisions; empty unless the loss {@linkplain Loss#usesPool() asks for them}
 */
public record Target(double[] costs, double[] decision, SolutionPool pool) {
    /** Returns the optimum of the costs as the target. */
    public static Target optimum(double[] costs, Solver solver) {
        return optimum(costs, solver, new SolutionPool());
    }

    /** Does the same, and adds the optimum to a pool that the targets of one problem share. */
    public static Target optimum(double[] costs, Solver solver, SolutionPool pool) {
        double[] decision = new double[costs.length];
        solver.minimize(costs, decision);
        pool.add(decision);
        return new Target(costs, decision, pool);
    }
}
