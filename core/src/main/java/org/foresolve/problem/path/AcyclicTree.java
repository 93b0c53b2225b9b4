package org.foresolve.problem.path;

import org.jspecify.annotations.Nullable;

/**
 * Cheapest routes without cycles, for costs of any sign, by one pass over the arcs in topological order.
 *
 * <p>Which of two arcs wins is as good as random, so the pass selects with a mask and not with a branch. Each step
 * still waits for the one before it, so a batch is solved two rows at a time, which takes little longer than one.
 */
final class AcyclicTree extends RouteTree {
    private final int[] arcsFromTarget;
    private @Nullable AcyclicTree twin;

    AcyclicTree(Corridor corridor, int[] arcsFromTarget) {
        super(corridor);
        this.arcsFromTarget = arcsFromTarget;
    }

    @Override
    public void minimizeAll(double[][] costs, double[][] decisions, int from, int to) {
        if (twin == null) {
            twin = new AcyclicTree(corridor, arcsFromTarget);
        }
        for (int row = from; row < to; row += 2) {
            int twinRow = Math.min(row + 1, to - 1);
            growWith(twin, costs[row], costs[twinRow]);
            copyRouteTo(decisions[row]);
            twin.copyRouteTo(decisions[twinRow]);
        }
    }

    @Override
    void grow(double[] costs) {
        growWith(this, costs, costs);
    }

    private void growWith(AcyclicTree other, double[] costs, double[] otherCosts) {
        int lastTail = -1;
        int best = 0;
        int otherBest = 0;
        double least = 0;
        double otherLeast = 0;
        for (int arc : arcsFromTarget) {
            int tail = tails[arc];
            double offered = costs[arc] + distances[heads[arc]];
            double otherOffered = otherCosts[arc] + other.distances[heads[arc]];
            if (tail != lastTail) {
                best = arc;
                otherBest = arc;
                least = offered;
                otherLeast = otherOffered;
            } else {
                best ^= (best ^ arc) & maskIfLess(offered, least);
                otherBest ^= (otherBest ^ arc) & maskIfLess(otherOffered, otherLeast);
                least = Math.min(least, offered);
                otherLeast = Math.min(otherLeast, otherOffered);
            }
            take(tail, best, least);
            other.take(tail, otherBest, otherLeast);
            lastTail = tail;
        }
    }

    private void take(int node, int arc, double distance) {
        nextArcs[node] = arc;
        distances[node] = distance;
    }

    private static int maskIfLess(double a, double b) {
        return (int) (Double.doubleToRawLongBits(a - b) >> 63);
    }
}
