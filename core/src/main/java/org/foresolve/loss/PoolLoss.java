package org.foresolve.loss;

import org.foresolve.solve.PoolScan;
import org.foresolve.solve.SolutionPool;

/** A loss over all the decisions met so far. It first solves the predictions, whose decisions join the pool. */
abstract class PoolLoss extends BatchedLoss {
    /** Each row may take two lanes of a scan. */
    private static final int MOST_ROWS = PoolScan.LANES / 2;

    final Probes plain = new Probes();
    final PoolScan scan = new PoolScan();

    /** Writes the gradients of rows {@code from} (included) to {@code to} (excluded), which fit into one scan. */
    abstract void writeGradients(Rows rows, SolutionPool pool, int from, int to);

    @Override
    final void writeGradients(Rows rows) {
        plain.solve(rows);
        int from = 0;
        for (int to = 1; to <= rows.size(); to++) {
            SolutionPool pool = rows.target(from).pool();
            if (to == rows.size()
                    || to - from == MOST_ROWS
                    || !pool.equals(rows.target(to).pool())) {
                writeGradients(rows, pool, from, to);
                from = to;
            }
        }
    }

    @Override
    public final boolean usesPool() {
        return true;
    }
}
