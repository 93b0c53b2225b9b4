package org.foresolve.robust;

import java.util.List;
import org.foresolve.problem.Solver;

/**
 * A solver whose model takes further variables and constraints. Robust optima need one wherever decisions are not all
 * 0 or 1, because they then lie between the decisions that any costs can induce.
 */
public interface ExtensibleSolver extends Solver {
    /**
     * The constraint that a sum of distinct variables, each times its coefficient, is at most 0.
     *
     * @param variables indexes among the problem's variables and the further ones
     * @param coefficients one for each of those
     */
    record Cut(int[] variables, double[] coefficients) {}

    /**
     * Solves the model with the cuts added for this call alone. Entries of {@code costs} and {@code solution} past the
     * problem's own variables belong to further variables, which are continuous and at least 0.
     */
    void minimize(double[] costs, List<Cut> cuts, double[] solution);
}
