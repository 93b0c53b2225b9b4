package org.foresolve.io.history;

import java.util.BitSet;
import java.util.function.Consumer;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;

/** Counts the empty cells that matter: not those of a variable that is unavailable, or whose costs are all fixed. */
final class Gaps {
    private Gaps() {}

    /** Says in one note what a history lacks, if anything. */
    static void report(String label, Dataset history, Consumer<String> notes) {
        BitSet idleRows = history.schema().idleRows();
        long features = 0;
        long costs = 0;
        for (Instance instance : history.instances()) {
            features += instance.emptyFeatures(history.schema().rows(), idleRows);
            for (double[] objective : instance.costs()) {
                for (double cost : objective) {
                    costs += Double.isNaN(cost) ? 1 : 0;
                }
            }
        }
        if (features + costs > 0) {
            notes.accept("Empty cells in " + label + ": " + features + " of features and " + costs + " of costs. "
                    + history.complete().size() + " of " + history.size() + " instances have every cost.");
        }
    }
}
