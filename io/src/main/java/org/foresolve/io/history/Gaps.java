package org.foresolve.io.history;

import java.util.function.Consumer;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;

/** Counts the empty cells that matter: not those of a variable that is unavailable, or whose costs are all fixed. */
final class Gaps {
    private final Schema schema;
    private final FixedCosts fixedCosts;

    private Gaps(Schema schema) {
        this.schema = schema;
        this.fixedCosts = Source.of(schema).fixedCosts();
    }

    private int features(Instance instance) {
        int rows = schema.rows();
        int numeric = instance.numbers().length / rows;
        int categorical = instance.categories().length / rows;
        int gaps = 0;
        for (int row = 0; row < rows; row++) {
            if (schema.layout() == Layout.WIDE || !(instance.unavailable().get(row) || fixedCosts.hasAll(row))) {
                gaps += count(instance.numbers(), row * numeric, (row + 1) * numeric);
                for (int cell = row * categorical; cell < (row + 1) * categorical; cell++) {
                    gaps += instance.categories()[cell].isEmpty() ? 1 : 0;
                }
            }
        }
        return gaps;
    }

    /** Says in one note what a history lacks, if anything. */
    static void report(String label, Dataset history, Consumer<String> notes) {
        Gaps gaps = new Gaps(history.schema());
        long features = 0;
        long costs = 0;
        for (Instance instance : history.instances()) {
            features += gaps.features(instance);
            for (double[] objective : instance.costs()) {
                costs += count(objective, 0, objective.length);
            }
        }
        if (features + costs > 0) {
            notes.accept("Empty cells in " + label + ": " + features + " of features and " + costs + " of costs. "
                    + history.complete().size() + " of " + history.size() + " instances have every cost.");
        }
    }

    private static int count(double[] values, int from, int to) {
        int gaps = 0;
        for (int cell = from; cell < to; cell++) {
            gaps += Double.isNaN(values[cell]) ? 1 : 0;
        }
        return gaps;
    }
}
