package org.foresolve.milp.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One search for the whole front of an integer model. Each solve minimises the first objective while the others stay
 * inside one zone of the {@link SearchRegion} (Tamby and Vanderpooten, INFORMS J. Computing 33, 2021). With two
 * objectives that is the epsilon-constraint method.
 */
public final class IntegerFront {
    private final Problem problem;
    private final CpSat model;
    private final double[][] costs;
    private final SolveLimits solveLimits;
    private final double epsilon;
    private final FrontBudget budget;
    private final Grid[] grids;
    private final SearchRegion region;
    private final List<Point> found = new ArrayList<>();
    private boolean exact;

    private record Point(long[] totals, Decision decision) {}

    /** Takes a problem, for its constants, and the model of its decisions. */
    public IntegerFront(Problem problem, CpSat model, double[][] costs, SolveLimits solveLimits, FrontLimits limits) {
        this.problem = problem;
        this.model = model;
        this.costs = costs;
        this.solveLimits = solveLimits;
        epsilon = costs.length == 1 ? 0 : limits.epsilon();
        exact = epsilon == 0;
        budget = new FrontBudget(limits);
        grids = new Grid[costs.length];
        Arrays.setAll(grids, objective -> model.grid(costs[objective]));
        region = new SearchRegion(costs.length);
    }

    /** Returns the front, or nothing if the model is infeasible. */
    public Optional<Front> search() {
        for (int objective = 1; objective < costs.length; objective++) {
            Point best = solve(objective, SearchRegion.everywhere(costs.length));
            if (best == null) {
                return Optional.empty();
            }
            long[] tooGood = SearchRegion.everywhere(costs.length);
            tooGood[objective] = best.totals()[objective];
            region.excludeBelow(tooGood);
        }
        while (!region.isEmpty()) {
            explore(region.widest());
        }
        List<Decision> decisions = found.stream().map(Point::decision).toList();
        double[][] points = new double[decisions.size()][];
        Arrays.setAll(points, point -> values(decisions.get(point)));
        return found.isEmpty() ? Optional.empty() : Optional.of(Front.of(points, decisions, exact));
    }

    private double[] values(Decision decision) {
        double[] values = new double[costs.length];
        Arrays.setAll(values, objective -> problem.value(objective, costs[objective], decision));
        return values;
    }

    private void explore(long[] zone) {
        long[] corner = zone.clone();
        corner[0] = SearchRegion.UNLIMITED;
        Point best = solve(0, corner);
        if (best != null) {
            corner[0] = best.totals()[0];
        }
        region.excludeBelow(corner);
        if (best != null && SearchRegion.isBelow(best.totals(), zone)) {
            keep(dominatesAnEarlierPoint(best) ? polished(best) : best);
        }
    }

    private boolean dominatesAnEarlierPoint(Point point) {
        return found.stream().anyMatch(earlier -> SearchRegion.isAtMost(point.totals(), earlier.totals()));
    }

    // Most optima have no tie, so the other objectives are minimised in turn only once a tie has shown itself.
    private Point polished(Point tied) {
        Point best = tied;
        for (int objective = 1; objective < costs.length; objective++) {
            long[] corner = Arrays.stream(best.totals()).map(total -> total + 1).toArray();
            best = Objects.requireNonNullElse(solve(objective, corner), best);
        }
        return best;
    }

    private void keep(Point point) {
        found.removeIf(earlier -> SearchRegion.isAtMost(point.totals(), earlier.totals()));
        found.add(point);
        budget.checkPoints(found.size());
        long[] covered = new long[costs.length];
        Arrays.setAll(covered, objective -> point.totals()[objective] - slack(objective, point.decision()));
        region.excludeFrom(covered);
    }

    /** Returns by how many units a point may be better than this decision's, and still be covered by it. */
    private long slack(int objective, Decision decision) {
        double value = problem.value(objective, costs[objective], decision);
        double slack = Math.abs(value) * epsilon / (1 + Math.signum(value) * epsilon);
        return (long) Math.min(grids[objective].toUnits(slack), 2.0 * Grid.ROOM);
    }

    /** Returns the best point in one objective among those strictly below a corner, or null if there is none. */
    private @Nullable Point solve(int objective, long[] corner) {
        CpSat limited = model;
        for (int other = 0; other < corner.length; other++) {
            if (corner[other] != SearchRegion.UNLIMITED) {
                limited = limited.withAtMost(grids[other].units(), corner[other] - 1);
            }
        }
        double[] values = new double[problem.size()];
        Outcome outcome = limited.minimize(
                grids[objective].units(), values, solveLimits.gap(), solveLimits.secondsWithin(budget));
        if (!solveLimits.reported(outcome, budget).hasDecision()) {
            return null;
        }
        exact &= solveLimits.proves(outcome);
        long[] totals = new long[grids.length];
        for (int other = 0; other < totals.length; other++) {
            for (int variable = 0; variable < values.length; variable++) {
                totals[other] += grids[other].units()[variable] * (long) values[variable];
            }
        }
        return new Point(totals, Decision.of(values));
    }
}
