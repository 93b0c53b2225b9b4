package org.foresolve.problem.path;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Problem;

/** A problem whose variables are the arcs of a graph, so that a decision can be drawn as a route. */
public interface GraphProblem extends Problem {
    Graph graph();

    /** Returns the arcs of a simple path or a tour in the order in which they are travelled. */
    default int[] inTravelOrder(Decision route) {
        Graph graph = graph();
        Map<Integer, Integer> leaving = new HashMap<>();
        Set<Integer> entered = new HashSet<>();
        for (int entry = 0; entry < route.size(); entry++) {
            leaving.put(graph.tail(route.variable(entry)), route.variable(entry));
            entered.add(graph.head(route.variable(entry)));
        }
        int[] arcs = new int[route.size()];
        for (int entry = 0; entry < arcs.length; entry++) {
            if (entry == 0 || !entered.contains(graph.tail(route.variable(entry)))) {
                arcs[0] = route.variable(entry);
            }
        }
        for (int step = 1; step < arcs.length; step++) {
            arcs[step] = requireNonNull(leaving.get(graph.head(arcs[step - 1])));
        }
        return arcs;
    }
}
