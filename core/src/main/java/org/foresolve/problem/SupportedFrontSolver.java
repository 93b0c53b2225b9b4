package org.foresolve.problem;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;

/** Finds the extreme supported points of a front with the problem's weighted-sum solver alone. */
public final class SupportedFrontSolver implements FrontSolver {
    private final Problem problem;
    private final Solver solver;

    public SupportedFrontSolver(Problem problem, FrontLimits limits) {
        this.problem = problem;
        this.solver = problem.newSolver();
    }

    @Override
    public Front front(double[][] costs) {
        List<Decision> decisions = new ArrayList<>();
        double[] dense = new double[problem.size()];
        for (double[] objective : costs) {
            solver.minimize(objective, dense);
            decisions.add(Decision.of(dense));
        }
        return Front.ofTotals(costs, decisions, costs.length == 1);
    }

    @Override
    public void close() {
        solver.close();
    }
}
