package org.foresolve.data;

import java.util.BitSet;
import org.foresolve.problem.Problem;

/**
 * One occasion on which the problem is decided, such as a day. Its arrays are not to be changed.
 *
 * @param name what results call it
 * @param problem the task's problem, or its variant for this instance's parameters and unavailable variables
 * @param unavailable the variables that cannot be chosen; their costs are 0 and are not learned from
 * @param numbers the schema's numeric features, row after row; NaN where empty
 * @param categories the schema's categorical features, row after row; "" where empty
 * @param costs {@code [objective][variable]}, negated for a maximised objective, NaN where not observed; no rows at
 *     all where the outcome is not known yet
 */
public record Instance(
        String name, Problem problem, BitSet unavailable, double[] numbers, String[] categories, double[][] costs) {
    /** Returns whether every cost is known. */
    public boolean isComplete() {
        for (double[] objective : costs) {
            for (double cost : objective) {
                if (Double.isNaN(cost)) {
                    return false;
                }
            }
        }
        return costs.length > 0;
    }

    /** Returns whether a cost can be learned from. */
    public boolean isObserved(int objective, int variable) {
        return !Double.isNaN(costs[objective][variable]) && !unavailable.get(variable);
    }

    /** Returns how many feature cells are empty, but for the rows of variables that are unavailable or idle. */
    public int emptyFeatures(int rows, BitSet idleRows) {
        int empty = 0;
        for (int cell = 0; cell < numbers.length; cell++) {
            empty += Double.isNaN(numbers[cell]) && matters(cell / (numbers.length / rows), rows, idleRows) ? 1 : 0;
        }
        for (int cell = 0; cell < categories.length; cell++) {
            empty += categories[cell].isEmpty() && matters(cell / (categories.length / rows), rows, idleRows) ? 1 : 0;
        }
        return empty;
    }

    private boolean matters(int row, int rows, BitSet idleRows) {
        return rows == 1 || !(unavailable.get(row) || idleRows.get(row));
    }

    public Instance withCosts(double[][] changed) {
        return new Instance(name, problem, unavailable, numbers, categories, changed);
    }
}
