package org.foresolve.problem.path;

/**
 * The points that a search looks for: those below both limits whose weighted sum is at most {@code sumLimit}.
 *
 * @param sumsToGo for each node, at most the least weighted sum of detours from there to the target
 */
record Region(
        double firstLimit,
        double secondLimit,
        double firstWeight,
        double secondWeight,
        double[] sumsToGo,
        double sumLimit) {
    static Region everywhere(Corridor corridor) {
        double none = Double.POSITIVE_INFINITY;
        return new Region(none, none, 0, 0, new double[corridor.graph.nodes().size()], none);
    }

    /** Returns whether a trail that has come to the node with these detours may still end in the region. */
    boolean admits(int node, double first, double second) {
        return firstWeight * first + secondWeight * second + sumsToGo[node] <= sumLimit
                && first < firstLimit
                && second < secondLimit;
    }
}
