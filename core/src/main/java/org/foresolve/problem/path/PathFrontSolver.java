package org.foresolve.problem.path;

import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;

/** Restates each objective's costs as {@link Detours}, and gives them to the search that suits their number. */
final class PathFrontSolver implements FrontSolver {
    private final Corridor corridor;
    private final FrontLimits limits;
    private Detours[] detours = {};

    PathFrontSolver(Corridor corridor, FrontLimits limits) {
        this.corridor = corridor;
        this.limits = limits;
    }

    @Override
    public Front front(double[][] costs) {
        FrontBudget budget = new FrontBudget(limits);
        if (detours.length != costs.length) {
            detours = new Detours[costs.length];
            for (int objective = 0; objective < costs.length; objective++) {
                detours[objective] = new Detours(corridor);
            }
        }
        if (costs.length == 1) {
            return Front.ofTotals(costs, List.of(detours[0].solve(costs[0], budget)), true);
        }
        for (int objective = 0; objective < costs.length; objective++) {
            detours[objective].measure(costs[objective], budget);
        }
        List<Decision> routes = new MultiObjectiveSearch(corridor, detours, limits.epsilon(), budget).routes();
        return Front.ofTotals(costs, routes, limits.epsilon() == 0);
    }
}
