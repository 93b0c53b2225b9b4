package org.foresolve.score;

import java.util.Arrays;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;

/**
 * Regret when ties fall the worst way (Elmachtoub and Grigas, Management Science 2022), so that a prediction which
 * tells no decisions apart earns nothing from the solver's tie-break.
 *
 * <p>The prediction is tilted against the true costs, too slightly to overturn more than a tie. This needs no added
 * constraint, so any solver will do. A cost at the solver's {@linkplain Solver#costFloor() floor} cannot be tilted:
 * where such costs decide a tie, the result is a lower bound.
 */
public final class UnambiguousRegret {
    /** Wide enough for the rounding of a network that predicts in single precision. */
    public static final double TOLERANCE = 1e-6;

    private UnambiguousRegret() {}

    /** Returns how much more the worst of the predicted optima truly costs than the true optimum. */
    public static double of(double[] predicted, double[] costs, Solver solver) {
        return worstTie(predicted, costs, solver, TOLERANCE).dot(costs)
                - solve(costs, solver).dot(costs);
    }

    /**
     * Returns a decision that truly costs at least as much as every optimum of the prediction, and whose predicted
     * cost exceeds the least by at most {@code tolerance} times its size.
     */
    public static Decision worstTie(double[] predicted, double[] costs, Solver solver, double tolerance) {
        if (!(tolerance > 0 && tolerance < 1)) {
            throw new InputException("The tolerance for ties must lie between 0 and 1, but is " + tolerance + ".");
        }
        double[] counted = new double[predicted.length];
        Arrays.setAll(counted, variable -> Math.max(predicted[variable], solver.costFloor()));
        Decision chosen = solve(counted, solver);
        double slack = tolerance * size(counted, chosen);
        double tilt = slack / size(costs, chosen);
        while (true) {
            Decision rival = solve(tilted(counted, costs, tilt), solver);
            double harm = rival.dot(costs) - chosen.dot(costs);
            double excess = rival.dot(counted) - chosen.dot(counted);
            if (!(harm > 0 && tilt > 0)) {
                return chosen;
            }
            if (excess <= slack) {
                return rival;
            }
            // The rival is no tie: it won by being very costly. Tilt less than it takes to bring it level.
            tilt = Math.min(tilt, excess / harm) / 2;
        }
    }

    private static double[] tilted(double[] predicted, double[] costs, double tilt) {
        double[] tilted = new double[predicted.length];
        Arrays.setAll(tilted, variable -> predicted[variable] - tilt * costs[variable]);
        return tilted;
    }

    /** Returns the size of a decision's terms, so that a prohibitive cost elsewhere does not widen the tolerance. */
    private static double size(double[] costs, Decision decision) {
        double size = 0;
        for (int entry = 0; entry < decision.size(); entry++) {
            size += Math.abs(decision.value(entry) * costs[decision.variable(entry)]);
        }
        return size > 0
                ? size
                : Arrays.stream(costs)
                        .map(Math::abs)
                        .filter(cost -> cost > 0)
                        .min()
                        .orElse(1);
    }

    private static Decision solve(double[] costs, Solver solver) {
        double[] decision = new double[costs.length];
        solver.minimize(costs, decision);
        return Decision.of(decision);
    }
}
