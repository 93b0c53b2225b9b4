package org.foresolve.milp.engine;

/** How a solve ended. */
public enum Outcome {
    /** The decision is the best, or within the gap of it. */
    OPTIMAL,
    /** Time ran out, and the decision is the best found until then. */
    UNPROVEN,
    /** Time ran out before any decision was found. */
    UNDECIDED,
    /** The model is infeasible or unbounded. Solvers do not always know which. */
    NO_OPTIMUM;

    boolean hasDecision() {
        return this == OPTIMAL || this == UNPROVEN;
    }
}
