package org.foresolve.problem.path;

import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.jspecify.annotations.Nullable;

/** Restates each objective's costs as {@link Detours}, and gives them to the search that suits their number. */
final class PathFrontSolver implements FrontSolver {
    private final Corridor corridor;
    private final FrontLimits limits;
    private final int affordableTrails;
    private Detours[] detours = {};
    private @Nullable TwoPhaseSearch twoPhases;

    /** Lets a search make as many trails as take the time of a few shortest-path trees, before it grows another. */
    PathFrontSolver(Corridor corridor, FrontLimits limits) {
        this(corridor, limits, 1024 + corridor.includes.length / 2);
    }

    PathFrontSolver(Corridor corridor, FrontLimits limits, int affordableTrails) {
        this.corridor = corridor;
        this.limits = limits;
        this.affordableTrails = affordableTrails;
    }

    @Override
    public Front front(double[][] costs) {
        FrontBudget budget = new FrontBudget(limits);
        if (detours.length != costs.length) {
            prepare(costs.length);
        }
        if (costs.length == 1) {
            return Front.ofTotals(costs, List.of(detours[0].solve(costs[0], budget)), true);
        }
        for (int objective = 0; objective < costs.length; objective++) {
            detours[objective].measure(costs[objective], budget);
        }
        List<Decision> routes = twoPhases != null
                ? twoPhases.routes(budget)
                : new MultiObjectiveSearch(corridor, detours, limits.epsilon(), budget).routes();
        Front front = Front.ofTotals(costs, routes, limits.epsilon() == 0);
        budget.checkPoints(front.size());
        return front;
    }

    private void prepare(int objectives) {
        detours = new Detours[objectives];
        for (int objective = 0; objective < objectives; objective++) {
            detours[objective] = new Detours(corridor);
        }
        twoPhases = objectives == 2 && limits.epsilon() == 0
                ? new TwoPhaseSearch(corridor, detours[0], detours[1], affordableTrails)
                : null;
    }
}
