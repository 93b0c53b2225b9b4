package org.foresolve.milp.model;

import org.foresolve.task.Objective;

/**
 * An objective as a model states it, in its own sense.
 *
 * @param objective its name and sense
 * @param terms its coefficients
 * @param constant what is added to their total
 */
public record LinearObjective(Objective objective, Terms terms, double constant) {
    /** Returns one cost to minimise for each of so many variables. */
    public double[] costs(int variables) {
        return terms.toDense(variables, objective.orient(1));
    }

    /** Returns the constant as a cost to minimise. */
    public double constantCost() {
        return objective.orient(constant);
    }
}
