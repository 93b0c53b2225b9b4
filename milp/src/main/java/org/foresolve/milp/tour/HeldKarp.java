package org.foresolve.milp.tour;

import java.util.Arrays;
import java.util.BitSet;
import org.foresolve.problem.Solver;
import org.foresolve.problem.path.Graph;

/**
 * Shortest tours by dynamic programming over sets of cities (Held and Karp, 1962). The last city is home, and a set of
 * the others is a bit mask.
 */
final class HeldKarp implements Solver {
    private final Graph graph;
    private final BitSet closed;
    private final int home;
    // Both by the city entered, then by the city left.
    private final double[][] legCosts;
    private final int[][] legArcs;
    // By set and city: the cheapest way from home through that set, ending in that city.
    private final double[] cheapest;

    HeldKarp(Graph graph, BitSet closed) {
        this.graph = graph;
        this.closed = closed;
        home = graph.nodes().size() - 1;
        legCosts = new double[home + 1][home + 1];
        legArcs = new int[home + 1][home + 1];
        cheapest = new double[(1 << home) * home];
    }

    @Override
    public void minimize(double[] costs, double[] decision) {
        chooseLegs(costs);
        int everyCity = (1 << home) - 1;
        for (int set = 1; set <= everyCity; set++) {
            for (int rest = set; rest != 0; rest &= rest - 1) {
                int city = Integer.numberOfTrailingZeros(rest);
                cheapest[set * home + city] = arrival(set ^ (1 << city), legCosts[city]);
            }
        }
        if (!(arrival(everyCity, legCosts[home]) < Double.POSITIVE_INFINITY)) {
            throw Tour.infeasible();
        }
        Arrays.fill(decision, 0);
        int city = home;
        for (int set = everyCity; set != 0; set ^= 1 << city) {
            int previous = previous(set, legCosts[city]);
            decision[legArcs[city][previous]] = 1;
            city = previous;
        }
        decision[legArcs[city][home]] = 1;
    }

    private void chooseLegs(double[] costs) {
        for (double[] row : legCosts) {
            Arrays.fill(row, Double.POSITIVE_INFINITY);
        }
        for (int arc = closed.nextClearBit(0); arc < costs.length; arc = closed.nextClearBit(arc + 1)) {
            if (costs[arc] < legCosts[graph.head(arc)][graph.tail(arc)]) {
                legCosts[graph.head(arc)][graph.tail(arc)] = costs[arc];
                legArcs[graph.head(arc)][graph.tail(arc)] = arc;
            }
        }
    }

    /** Returns the least cost of passing through a set and then taking one of these legs. */
    private double arrival(int set, double[] legs) {
        double least = set == 0 ? legs[home] : Double.POSITIVE_INFINITY;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int last = Integer.numberOfTrailingZeros(rest);
            least = Math.min(least, cheapest[set * home + last] + legs[last]);
        }
        return least;
    }

    private int previous(int set, double[] legs) {
        double least = arrival(set, legs);
        int last = 0;
        while ((set >> last & 1) == 0 || cheapest[set * home + last] + legs[last] != least) {
            last++;
        }
        return last;
    }
}
