package org.foresolve.io.history;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What the rows of one instance have said so far. Variables stand at their index in {@link Variables}. */
final class Draft {
    final String name;
    final long line;
    final @Nullable String[] parameters;
    final BitSet rows = new BitSet();
    final BitSet unavailable = new BitSet(0);

    /** {@code [objective][variable]}, to be minimised; NaN where empty. */
    final double[][] costs;

    /** What each {@link FeatureColumn} read, row after row. */
    double[] cells = {};

    Draft(String name, long line, int parameters, int objectives) {
        this.name = name;
        this.line = line;
        this.parameters = new String[parameters];
        this.costs = new double[objectives][];
        Arrays.fill(costs, cells);
    }

    /** Makes room for this many feature cells and variables, all of them empty. */
    void reserve(int featureCells, int variables) {
        cells = grown(cells, featureCells);
        for (int objective = 0; objective < costs.length; objective++) {
            costs[objective] = grown(costs[objective], variables);
        }
    }

    private static double[] grown(double[] values, int length) {
        if (length <= values.length) {
            return values;
        }
        double[] grown = Arrays.copyOf(values, Math.max(length, values.length + values.length / 4));
        Arrays.fill(grown, values.length, grown.length, Double.NaN);
        return grown;
    }
}
