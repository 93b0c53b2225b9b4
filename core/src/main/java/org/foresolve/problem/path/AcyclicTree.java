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
        for (int arc : arcsFromTarget) {
            int tail = tails[arc];
            double offered = costs[arc] + distances[heads[arc]];
            double otherOffered = otherCosts[arc] + other.distances[heads[arc]];
            if (tail != lastTail) {
                take(tail, arc, offered);
                other.take(tail, arc, otherOffered);
            } else {
                takeIfCheaper(tail, arc, offered);
                other.takeIfCheaper(tail, arc, otherOffered);
            }
            lastTail = tail;
        }
    }

    private void take(int node, int arc, double distance) {
        nextArcs[node] = arc;
        distances[node] = distance;
    }

    private void takeIfCheaper(int node, int arc, double distance) {
        int isCheaper = (int) (Double.doubleToRawLongBits(distance - distances[node]) >> 63);
        nextArcs[node] ^= (nextArcs[node] ^ arc) & isCheaper;
        distances[node] = Math.min(distances[node], distance);
    }
}
