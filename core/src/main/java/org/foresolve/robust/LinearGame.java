package org.foresolve.robust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;
import org.foresolve.task.Norm;
import org.foresolve.task.Preferences;
import org.jspecify.annotations.Nullable;

/** The game on a linear objective, where a worst case is the cost plus the radius times the exposure. */
final class LinearGame implements Game {
    private static final int PREFERENCES_PER_OBJECTIVE = 8;

    private final Problem problem;
    private final List<Ball> balls;
    private final double[] greatestExposures;
    // Made on first use: a game that only replies needs none.
    private @Nullable Solver solver;

    LinearGame(Problem problem, List<Ball> balls) {
        this.problem = problem;
        this.balls = balls;
        this.greatestExposures = new double[balls.size()];
        Arrays.fill(greatestExposures, Double.NaN);
    }

    @Override
    public double worstCase(int objective, double[] costs, Decision decision) {
        Ball ball = balls.get(objective);
        return problem.value(objective, costs, decision) + ball.radius() * ball.dualNorm(decision);
    }

    @Override
    public void reply(int objective, double[] costs, double[] decision, double[] movedCostsOut) {
        balls.get(objective).push(costs, decision, movedCostsOut);
    }

    @Override
    public Decision minimize(double[][] costs, double[] weights) {
        double[] weighted = new double[problem.size()];
        double[] prices = new double[weights.length];
        for (int objective = 0; objective < weights.length; objective++) {
            prices[objective] = weights[objective] * balls.get(objective).radius();
            for (int variable = 0; variable < weighted.length; variable++) {
                weighted[variable] += weights[objective] * costs[objective][variable];
            }
        }
        if (!problem.isBinary() && solver() instanceof ExtensibleSolver extensible) {
            return new CuttingPlanes(balls, weighted, prices).run(extensible);
        }
        double floor = solver().costFloor();
        for (int variable = 0; variable < weighted.length; variable++) {
            weighted[variable] = Math.max(floor, weighted[variable]);
        }
        return new ExposureSearch(balls, new double[][] {weighted}, prices, rows -> List.of(solve(rows[0])))
                .run()
                .get(0);
    }

    @Override
    public Front front(double[][] costs, FrontLimits limits) {
        if (costs.length == 1) {
            return frontOf(costs, List.of(minimize(costs, new double[] {1})), isExact());
        }
        if (!problem.isBinary() || (problem.isSlow() && !allAre(Norm.LINF))) {
            return supportedFront(costs);
        }
        return allAre(Norm.L2) ? liftedFront(costs, limits) : searchedFront(costs, limits);
    }

    @Override
    public double lipschitz(int objective, double[] costs) {
        if (Double.isNaN(greatestExposures[objective])) {
            greatestExposures[objective] = greatestExposure(balls.get(objective));
        }
        return greatestExposures[objective];
    }

    @Override
    public boolean isExact() {
        return problem.isBinary() || solver() instanceof ExtensibleSolver;
    }

    @Override
    public void close() {
        if (solver != null) {
            solver.close();
        }
    }

    private boolean allAre(Norm norm) {
        return balls.stream().allMatch(ball -> ball.norm() == norm);
    }

    /**
     * Finds an l2 front within one nominal front, with two objectives for each: the worst case's tangents at the least
     * and the greatest exposure. A decision that is beaten on both is beaten on every tangent between, its own included,
     * and the square root lies below its tangents.
     */
    private Front liftedFront(double[][] costs, FrontLimits limits) {
        List<double[]> lifted = new ArrayList<>();
        for (int objective = 0; objective < costs.length; objective++) {
            Ball ball = balls.get(objective);
            double greatest = lipschitz(objective, costs[objective]);
            double least = ball.dualNorm(solve(exposureCosts(ball, 1)));
            boolean varies = ball.radius() > 0 && least < greatest;
            lifted.add(varies ? tangent(ball, costs[objective], greatest) : costs[objective]);
            if (varies) {
                lifted.add(tangent(ball, costs[objective], least));
            }
        }
        try (FrontSolver fronts = problem.newFrontSolver(limits)) {
            Front nominal = fronts.front(lifted.toArray(new double[0][]));
            return frontOf(costs, nominal.decisions(), nominal.exact());
        }
    }

    /** Returns the tangent's costs times twice the exposure, which keeps them finite at 0. */
    private static double[] tangent(Ball ball, double[] costs, double exposure) {
        double[] tangent = exposureCosts(ball, ball.radius());
        for (int variable = 0; variable < tangent.length; variable++) {
            tangent[variable] += 2 * exposure * costs[variable];
        }
        return tangent;
    }

    /** Returns a multiple of the costs whose total rises with a 0/1 decision's exposure, under l2 or linf. */
    private static double[] exposureCosts(Ball ball, double factor) {
        double[] costs = ball.scale().clone();
        for (int variable = 0; variable < costs.length; variable++) {
            costs[variable] *= ball.norm() == Norm.L2 ? factor * costs[variable] : factor;
        }
        return costs;
    }

    private Front searchedFront(double[][] costs, FrontLimits limits) {
        double[] radii = new double[balls.size()];
        Arrays.setAll(radii, objective -> balls.get(objective).radius());
        FrontBudget budget = new FrontBudget(limits);
        boolean[] exact = {true};
        try (FrontSolver fronts = problem.newFrontSolver(limits)) {
            List<Decision> decisions = new ExposureSearch(balls, costs, radii, linear -> {
                        budget.checkTime();
                        Front nominal = fronts.front(linear);
                        exact[0] &= nominal.exact();
                        return nominal.decisions();
                    })
                    .run();
            return frontOf(costs, decisions, exact[0]);
        }
    }

    /** Samples the front by weighted sums, with each objective measured by its range among the single optima. */
    private Front supportedFront(double[][] costs) {
        List<Decision> decisions = new ArrayList<>();
        for (double[] corner : Preferences.spread(costs.length, costs.length)) {
            decisions.add(minimize(costs, corner));
        }
        Front corners = frontOf(costs, decisions, false);
        double[] ideal = corners.ideal();
        double[] nadir = corners.nadir();
        for (double[] preference : Preferences.spread(costs.length, PREFERENCES_PER_OBJECTIVE * costs.length)) {
            for (int objective = 0; objective < preference.length; objective++) {
                double range = nadir[objective] - ideal[objective];
                preference[objective] /= range > 0 ? range : 1;
            }
            decisions.add(minimize(costs, preference));
        }
        return frontOf(costs, decisions, false);
    }

    private Front frontOf(double[][] costs, List<Decision> decisions, boolean exact) {
        double[][] points = new double[decisions.size()][costs.length];
        for (int i = 0; i < points.length; i++) {
            for (int objective = 0; objective < costs.length; objective++) {
                points[i][objective] = worstCase(objective, costs[objective], decisions.get(i));
            }
        }
        return Front.of(points, decisions, exact);
    }

    private double greatestExposure(Ball ball) {
        double[] extents = new double[problem.size()];
        if (!problem.isBinary()) {
            try {
                Arrays.setAll(extents, variable -> ball.scale()[variable] > 0 ? extent(variable) : 0);
            } catch (InputException unbounded) {
                return Double.POSITIVE_INFINITY;
            }
        } else if (ball.norm() == Norm.L1 || solver().costFloor() > Double.NEGATIVE_INFINITY) {
            Arrays.fill(extents, 1);
        } else {
            solver().minimize(exposureCosts(ball, -1), extents);
        }
        return ball.dualNorm(extents);
    }

    /** Returns how far from 0 a variable can be. */
    private double extent(int variable) {
        double[] direction = new double[problem.size()];
        double extent = 0;
        for (int sign = -1; sign <= 1; sign += 2) {
            direction[variable] = sign;
            problem.requireBounded(new double[][] {direction});
            extent = Math.max(extent, Math.abs(solve(direction).dot(direction)));
        }
        return extent;
    }

    private Decision solve(double[] costs) {
        double[] decision = new double[costs.length];
        solver().minimize(costs, decision);
        return Decision.of(decision);
    }

    private Solver solver() {
        if (solver == null) {
            solver = problem.newSolver();
        }
        return solver;
    }
}
