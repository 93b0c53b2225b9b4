package org.foresolve.problem.knapsack;

/** A plain way to a small front of two objectives, which beats a {@link CornerSearch} and warms up much sooner. */
interface Shortcut {
    /** Adds the whole front to the archive, or else adds nothing and returns false. */
    boolean fill(Archive archive, Rows rows);
}
