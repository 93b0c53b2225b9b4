package org.foresolve.solve;

import org.foresolve.pareto.Decision;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;

/** Where decisions lie among the objectives. */
public final class Points {
    private Points() {}

    /** Returns what a decision costs in each objective. */
    public static double[] of(Problem problem, double[][] costs, Decision decision) {
        double[] point = new double[costs.length];
        for (int objective = 0; objective < costs.length; objective++) {
            point[objective] = problem.value(objective, costs[objective], decision);
        }
        return point;
    }

    /** Returns the best decision for a cost vector. */
    public static Decision solve(Solver solver, double[] costs) {
        double[] decision = new double[costs.length];
        solver.minimize(costs, decision);
        return Decision.of(decision);
    }
}
