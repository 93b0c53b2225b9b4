package org.foresolve.task;

/**
 * One thing to minimise or maximise.
 *
 * @param name what tables and results call it
 * @param maximized whether more is better
 */
public record Objective(String name, boolean maximized) {
    public static Objective min(String name) {
        return new Objective(name, false);
    }

    public static Objective max(String name) {
        return new Objective(name, true);
    }

    /** Turns a value in the user's sense into a cost to minimise, or back. Never returns a negative zero. */
    public double orient(double value) {
        return (maximized ? -value : value) + 0.0;
    }
}
