package org.foresolve.model;

import java.util.Optional;
import java.util.StringJoiner;
import org.foresolve.data.Instance;
import org.foresolve.predict.Encoder;
import org.foresolve.support.Figures;

/** Counts the cells of new instances that a model has to do without. For one thread. */
public final class Surprises {
    private final Encoder encoder;
    private final int rows;
    private long empty;
    private long unseen;

    public Surprises(Model model) {
        encoder = model.policy().encoder();
        rows = model.schema().rows();
    }

    public void count(Instance instance) {
        int numbers = instance.numbers().length / rows;
        int categories = instance.categories().length / rows;
        for (int row = 0; row < rows; row++) {
            int inRow = 0;
            for (int cell = row * numbers; cell < (row + 1) * numbers; cell++) {
                inRow += Double.isNaN(instance.numbers()[cell]) ? 1 : 0;
            }
            for (int cell = row * categories; cell < (row + 1) * categories; cell++) {
                inRow += instance.categories()[cell].isEmpty() ? 1 : 0;
            }
            // A variable without any cell has no row in the table, which its reader reports.
            empty += rows > 1 && inRow == numbers + categories ? 0 : inRow;
        }
        unseen += encoder.unseenCategories(instance);
    }

    /** Returns what was counted, for {@link #add} on another machine. */
    public long[] counts() {
        return new long[] {empty, unseen};
    }

    public void add(long[] counts) {
        empty += counts[0];
        unseen += counts[1];
    }

    /** Returns one message about all that were counted, if there were any. */
    public Optional<String> message() {
        StringJoiner found = new StringJoiner(" and ");
        if (empty > 0) {
            found.add(Figures.count(empty, "empty feature cell"));
        }
        if (unseen > 0) {
            found.add(Figures.count(unseen, "cell") + " with a category that the history did not have");
        }
        return empty + unseen == 0
                ? Optional.empty()
                : Optional.of("Found " + found + ". Each is taken to be typical of the history.");
    }
}
