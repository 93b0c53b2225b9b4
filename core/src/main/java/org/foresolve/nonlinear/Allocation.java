package org.foresolve.nonlinear;

import java.util.List;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/**
 * A problem that shares out a fixed total, at a smooth convex cost.
 *
 * <p>The gradient through the solver comes from a second solve, with the cost tilted by a share of the incoming
 * gradient (Domke, 2010). It is exact as that share goes to 0. At a finite share it also sees the variables that are
 * about to get some of the total, whose true gradient is 0.
 */
abstract class Allocation implements NonlinearProblem {
    private static final int MOST_VARIABLES = 2000;
    private static final double TILT = 0.1;

    private final List<String> variables;

    Allocation(String kind, List<String> variables) {
        this.variables = checked(kind, variables);
    }

    /** Refuses more variables than a dense matrix can serve, before one is made. */
    static List<String> checked(String kind, List<String> variables) {
        if (variables.isEmpty() || variables.size() > MOST_VARIABLES) {
            throw new InputException(
                    "There must be 1 to " + MOST_VARIABLES + " " + kind + "s, but there are " + variables.size() + ".");
        }
        return Names.distinct(kind, variables);
    }

    /** Moves a feasible decision to the optimum of the cost plus {@code tilt * decision}. */
    abstract void improve(double[] labels, double[] tilt, double[] decision);

    @Override
    public final List<String> variables() {
        return variables;
    }

    @Override
    public final void pullBack(double[] predicted, double[] decision, double[] gradientInDecision, double[] out) {
        double[] work = new double[out.length];
        for (int variable = 0; variable < work.length; variable++) {
            work[variable] = TILT * gradientInDecision[variable];
        }
        double[] tilted = decision.clone();
        improve(predicted, work, tilted);
        labelGradient(predicted, decision, work);
        labelGradient(predicted, tilted, out);
        for (int label = 0; label < out.length; label++) {
            out[label] = (out[label] - work[label]) / TILT;
        }
    }
}
