package org.foresolve.milp;

import java.util.List;
import org.foresolve.milp.engine.CpSat;
import org.foresolve.milp.engine.IntegerFront;
import org.foresolve.milp.model.Variable;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.SupportedFrontSolver;

/** Finds whole fronts where all variables are integers. Otherwise a front is no finite set, and this finds its corners. */
final class MilpFrontSolver implements FrontSolver {
    private static final double HEADROOM = 100;

    private final Milp problem;
    private final FrontLimits limits;
    private final MilpSolver solver;

    MilpFrontSolver(Milp problem, FrontLimits limits) {
        this.problem = problem;
        this.limits = limits;
        solver = new MilpSolver(problem);
    }

    @Override
    public Front front(double[][] costs) {
        if (costs.length == 1) {
            return solver.optimum(costs[0], new FrontBudget(limits));
        }
        solver.requireBounded(costs);
        if (problem.model().variables().stream().allMatch(Variable::integer)) {
            return integerFront(costs);
        }
        try (FrontSolver supported = new SupportedFrontSolver(problem, limits)) {
            return supported.front(costs);
        }
    }

    private Front integerFront(double[][] costs) {
        List<Variable> variables = problem.model().variables();
        double reach = searchedReach(costs);
        List<Variable> bounded = variables.stream()
                .map(variable -> variable.within(-reach, reach))
                .toList();
        Front front = new IntegerFront(
                        problem, CpSat.of(bounded, problem.model().constraints()), costs, problem.limits(), limits)
                .search()
                .orElseThrow(MilpSolver::infeasible);
        boolean cutShort = largestValue(front) > reach / 2;
        return cutShort ? new Front(front.points(), front.decisions(), false) : front;
    }

    // CP-SAT needs bounds. A variable without them is searched far beyond what each objective's own optimum uses.
    private double searchedReach(double[][] costs) {
        if (problem.model().variables().stream().allMatch(variable -> variable.reach() <= MilpSolver.SMALL_INTEGER)) {
            return Double.POSITIVE_INFINITY;
        }
        double reach = MilpSolver.SMALL_INTEGER;
        for (double[] objective : costs) {
            reach = Math.max(reach, HEADROOM * largestValue(solver.optimum(objective, new FrontBudget(limits))));
        }
        return reach;
    }

    private static double largestValue(Front front) {
        double largest = 0;
        for (Decision decision : front.decisions()) {
            for (int entry = 0; entry < decision.size(); entry++) {
                largest = Math.max(largest, Math.abs(decision.value(entry)));
            }
        }
        return largest;
    }
}
