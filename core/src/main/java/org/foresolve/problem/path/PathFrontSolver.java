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
    private final Region everywhere;
    private Detours[] detours = {};
    private @Nullable BiObjectiveSearch quick;

    /** Lets a search take about as long as a shortest-path tree does, before it grows one for a tighter bound. */
    PathFrontSolver(Corridor corridor, FrontLimits limits) {
        this(corridor, limits, 1024 + corridor.includes.length / 2);
    }

    PathFrontSolver(Corridor corridor, FrontLimits limits, int affordableTrails) {
        this.corridor = corridor;
        this.limits = limits;
        this.affordableTrails = affordableTrails;
        this.everywhere = Region.everywhere(corridor);
    }

    @Override
    public Front front(double[][] costs) {
        FrontBudget budget = new FrontBudget(limits);
        if (detours.length != costs.length) {
            prepare(costs.length);
        }
        Front front = Front.ofTotals(costs, routes(costs, budget), costs.length == 1 || limits.epsilon() == 0);
        budget.checkPoints(front.size());
        return front;
    }

    private void prepare(int objectives) {
        detours = new Detours[objectives];
        for (int objective = 0; objective < objectives; objective++) {
            detours[objective] = new Detours(corridor, limits.epsilon());
        }
        quick = objectives == 2 ? new BiObjectiveSearch(corridor, detours[0], detours[1]) : null;
    }

    private List<Decision> routes(double[][] costs, FrontBudget budget) {
        if (costs.length == 1) {
            return List.of(detours[0].solve(costs[0], budget));
        }
        for (int objective = 0; objective < costs.length; objective++) {
            detours[objective].measure(costs[objective], budget);
        }
        if (quick == null) {
            TrailSearch search = new MultiObjectiveSearch(corridor, detours, limits.epsilon() > 0);
            search.covers(everywhere, TrailSearch.UNLIMITED, budget);
            return search.routes();
        }
        if (quick.covers(everywhere, affordableTrails, budget)) {
            return quick.routes();
        }
        TrailSearch lastResort = limits.epsilon() > 0 ? new MultiObjectiveSearch(corridor, detours, true) : quick;
        return new Sectors(detours, quick, affordableTrails, lastResort, budget).routes();
    }
}
