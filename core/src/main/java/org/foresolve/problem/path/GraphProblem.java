package org.foresolve.problem.path;

import org.foresolve.problem.Problem;

/** A problem whose variables are the arcs of a graph, so that a decision can be drawn as a route. */
public interface GraphProblem extends Problem {
    Graph graph();
}
