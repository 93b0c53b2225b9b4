package org.foresolve.solve;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.Workers;
import org.foresolve.task.Preferences;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/**
 * Knows where decisions lie among the objectives, and which are best: at the given costs or, with an uncertainty, at
 * their worst case. It keeps its solvers while instances share a problem. For one thread.
 */
public final class Oracle implements Workers.Tool {
    private final Reused<Solver> solvers = Reused.solvers();
    private final Reused<FrontSolver> frontSolvers;
    private final @Nullable Reused<Game> games;
    private final FrontLimits limits;

    public Oracle(@Nullable Uncertainty uncertainty, FrontLimits limits) {
        this.limits = limits;
        frontSolvers = new Reused<>(problem -> problem.newFrontSolver(limits), FrontSolver::close);
        games = uncertainty == null ? null : new Reused<>(uncertainty::newGame, Game::close);
    }

    public static Oracle of(@Nullable Uncertainty uncertainty) {
        return new Oracle(uncertainty, FrontLimits.DEFAULT);
    }

    /** Returns what a decision costs in each objective. */
    public double[] point(Problem problem, double[][] costs, Decision decision) {
        double[] point = new double[costs.length];
        for (int objective = 0; objective < costs.length; objective++) {
            point[objective] = games == null
                    ? problem.value(objective, costs[objective], decision)
                    : games.of(problem).worstCase(objective, costs[objective], decision);
        }
        return point;
    }

    /** Returns the decision whose point has the least weighted sum. */
    public Decision best(Problem problem, double[][] costs, double[] weights) {
        return games == null
                ? solve(problem, Weighing.combine(weights, costs))
                : games.of(problem).minimize(costs, weights);
    }

    /** Does the same for true costs, which count in full even where a solver has a floor for predicted ones. */
    public Decision optimum(Problem problem, double[][] costs, double[] weights) {
        if (games != null) {
            return best(problem, costs, weights);
        }
        double[] combined = Weighing.combine(weights, costs);
        double floor = solvers.of(problem).costFloor();
        for (double cost : combined) {
            if (cost < floor) {
                return front(problem, new double[][] {combined}).decisions().get(0);
            }
        }
        return solve(problem, combined);
    }

    /** Returns the best decision for one cost vector, taken as it is. */
    public Decision solve(Problem problem, double[] costs) {
        double[] decision = new double[costs.length];
        solvers.of(problem).minimize(costs, decision);
        return Decision.of(decision);
    }

    /** Returns a problem's solver, which stays valid until another problem is asked about. */
    public Solver solver(Problem problem) {
        return solvers.of(problem);
    }

    public Front front(Problem problem, double[][] costs) {
        return games == null
                ? frontSolvers.of(problem).front(costs)
                : games.of(problem).front(costs, limits);
    }

    /** Returns the front of predicted costs, which count for no less than the solver's floor. */
    public Front predictedFront(Problem problem, double[][] predicted) {
        double floor = solvers.of(problem).costFloor();
        double[][] floored = new double[predicted.length][problem.size()];
        for (int objective = 0; objective < predicted.length; objective++) {
            for (int variable = 0; variable < floored[objective].length; variable++) {
                floored[objective][variable] = Math.max(floor, predicted[objective][variable]);
            }
        }
        return front(problem, floored);
    }

    /** Returns the part of the front that a number of evenly spread weighted sums reach. */
    public Front sampledFront(Problem problem, double[][] costs, int count) {
        Weighing weighing = Weighing.bySize(costs);
        List<Decision> decisions = new ArrayList<>();
        List<double[]> points = new ArrayList<>();
        for (double[] preference : Preferences.spread(costs.length, count)) {
            Decision decision = optimum(problem, costs, weighing.weights(preference));
            decisions.add(decision);
            points.add(point(problem, costs, decision));
        }
        return Front.of(points.toArray(new double[0][]), decisions, costs.length == 1);
    }

    @Override
    public void close() {
        solvers.close();
        frontSolvers.close();
        if (games != null) {
            games.close();
        }
    }
}
