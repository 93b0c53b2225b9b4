package org.foresolve.problem;

/**
 * Finds the best decision for one cost vector. This is all that a problem of your own has to supply.
 *
 * <p>A solver is used by one thread at a time. Its answer depends on the costs alone, never on earlier calls, so ties
 * fall the same way every time.
 */
@FunctionalInterface
public interface Solver extends AutoCloseable {
    /** Overwrites {@code decision} with a feasible decision of least total cost. Costs may be negative. */
    void minimize(double[] costs, double[] decision);

    /** Solves rows {@code from} (included) to {@code to} (excluded), with the same answers as one by one. */
    default void minimizeAll(double[][] costs, double[][] decisions, int from, int to) {
        for (int row = from; row < to; row++) {
            minimize(costs[row], decisions[row]);
        }
    }

    /** Returns the least cost that counts. Lower ones are solved as this, as negative ones on a graph with cycles. */
    default double costFloor() {
        return Double.NEGATIVE_INFINITY;
    }

    /** Frees native memory, if there is any. */
    @Override
    default void close() {}
}
