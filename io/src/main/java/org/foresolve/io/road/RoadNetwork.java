package org.foresolve.io.road;

import java.util.Map;
import org.foresolve.problem.path.Graph;

/**
 * A graph, and the numbers that its file gives each arc.
 *
 * @param columns one number per arc for each name, in the file's order; not to be changed
 */
public record RoadNetwork(Graph graph, Map<String, double[]> columns) {}
