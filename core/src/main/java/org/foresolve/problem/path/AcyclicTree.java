package org.foresolve.problem.path;

import java.util.Arrays;

/**
 * Cheapest routes without cycles, for costs of any sign, by one pass over the arcs in topological order.
 *
 * <p>Which of two arcs wins is as good as random, so the pass selects with a mask: a branch would be mispredicted half
 * of the time.
 */
final class AcyclicTree extends RouteTree {
    private final int[] arcsFromTarget;

    AcyclicTree(Corridor corridor, int[] arcsFromTarget) {
        super(corridor);
        this.arcsFromTarget = arcsFromTarget;
        // Even costs that compare as nothing, such as NaN, then give a route.
        for (int arc : arcsFromTarget) {
            nextArcs[tails[arc]] = arc;
        }
    }

    @Override
    void grow(double[] costs) {
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        distances[corridor.target] = 0;
        for (int arc : arcsFromTarget) {
            int tail = tails[arc];
            double known = distances[tail];
            double offered = costs[arc] + distances[heads[arc]];
            int isCheaper = (int) (Double.doubleToRawLongBits(offered - known) >> 63);
            nextArcs[tail] ^= (nextArcs[tail] ^ arc) & isCheaper;
            distances[tail] = Math.min(known, offered);
        }
    }
}
