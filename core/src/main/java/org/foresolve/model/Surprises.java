package org.foresolve.model;

import java.util.BitSet;
import java.util.Optional;
import java.util.StringJoiner;
import org.foresolve.data.Instance;
import org.foresolve.predict.Encoder;
import org.foresolve.support.Figures;

/** Counts the cells of new instances that a model has to do without. For one thread. */
public final class Surprises {
    private final Encoder encoder;
    private final int rows;
    private final BitSet idleRows;
    private long empty;
    private long unseen;

    public Surprises(Model model) {
        encoder = model.policy().encoder();
        rows = model.schema().rows();
        idleRows = model.schema().idleRows();
    }

    public void count(Instance instance) {
        empty += instance.emptyFeatures(rows, idleRows);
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
