package org.foresolve.problem;

import org.foresolve.pareto.Front;

/** Finds Pareto fronts, under the same rules on threads and ties as a {@link Solver}. */
@FunctionalInterface
public interface FrontSolver extends AutoCloseable {
    /**
     * Returns the front for {@code costs[objective][variable]}, unsupported points included. With one objective, that
     * is the optimum. The costs are true ones, so none is floored.
     *
     * @throws FrontTooLargeException if the search passes its limits
     */
    Front front(double[][] costs);

    /** Frees native memory, if there is any. */
    @Override
    default void close() {}
}
