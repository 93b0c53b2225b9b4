package org.foresolve.robust;

import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;

/** Both players' best moves on one problem. A game is used by one thread at a time. */
public interface Game extends AutoCloseable {
    /** Returns what a decision costs once the adversary has replied to it. */
    double worstCase(int objective, double[] costs, Decision decision);

    /** Fills an array of its own with the costs as the adversary moves them against a decision. */
    void reply(int objective, double[] costs, double[] decision, double[] movedCostsOut);

    /** Returns the decision with the least weighted sum of worst cases, for {@code costs[objective][variable]}. */
    Decision minimize(double[][] costs, double[] weights);

    /** Returns the non-dominated worst cases. */
    Front front(double[][] costs, FrontLimits limits);

    /** Returns an upper bound, which may be infinite, on what a unit of radius can change in any decision's cost. */
    double lipschitz(int objective, double[] costs);

    /** Returns whether worst cases and robust optima are exact, up to a solver's tolerance, rather than estimates. */
    boolean isExact();

    /** Frees native memory, if there is any. */
    @Override
    default void close() {}
}
