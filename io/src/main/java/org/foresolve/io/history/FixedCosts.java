package org.foresolve.io.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Objective;

/**
 * The costs that a table leaves to the problem's own file: a whole objective, or some variables of a model.
 *
 * @param costs {@code [objective][variable]}, to be minimised; NaN where the table has its own, and no entries at all
 *     for an objective in which it has them all
 */
record FixedCosts(double[][] costs) {
    /** Finds what a table has left out, once all its rows have been read. */
    static FixedCosts of(Columns columns, Drafts drafts, Subject subject) {
        int size = columns.variables().size();
        double[][] fixed = new double[subject.objectives().size()][0];
        for (int k = 0; k < fixed.length; k++) {
            Objective objective = subject.objectives().get(k);
            double[] known = {};
            for (int variable = 0; variable < size; variable++) {
                if (!drafts.mentions(variable) && !subject.fillsIn()) {
                    throw new InputException(columns.table().label() + ": No row is about the variable '"
                            + columns.variables().names().get(variable)
                            + "'. Add its rows, or take it out of the problem.");
                }
                if (!drafts.mentions(variable) || columns.cost(k, variable) == Table.ABSENT) {
                    if (known.length == 0) {
                        known = subject.knownCosts(objective).orElse(new double[size]);
                        fixed[k] = new double[size];
                        Arrays.fill(fixed[k], Double.NaN);
                    }
                    fixed[k][variable] = objective.orient(known[variable]);
                }
            }
        }
        return new FixedCosts(fixed);
    }

    /** Refuses a table that lacks the columns of an objective, before its rows are read. */
    static void requireColumns(Columns columns, Subject subject, Consumer<String> notes) {
        List<Objective> objectives = subject.objectives();
        List<String> absent = new ArrayList<>();
        for (int k = 0; k < objectives.size(); k++) {
            Objective objective = objectives.get(k);
            if (Columns.isAbsent(columns.costs[k])) {
                absent.add(objective.name());
                if (absent.size() == objectives.size()
                        || subject.knownCosts(objective).isEmpty()) {
                    throw columns.missing(objective.name(), 0);
                }
            } else if (!subject.fillsIn()) {
                for (int variable = 0; variable < columns.costs[k].length; variable++) {
                    if (columns.costs[k][variable] == Table.ABSENT) {
                        throw columns.missing(objective.name(), variable);
                    }
                }
            }
        }
        if (!absent.isEmpty()) {
            notes.accept(columns.table().label() + " has no " + Names.list(absent) + ", so the values in the problem's"
                    + " own file count for every instance.");
        }
    }

    /** Returns a fixed cost, or NaN. */
    double get(int objective, int variable) {
        return hasNone(objective) ? Double.NaN : costs[objective][variable];
    }

    boolean hasNone(int objective) {
        return costs[objective].length == 0;
    }

    boolean has(int objective, int variable) {
        return !Double.isNaN(get(objective, variable));
    }

    /** Returns whether a variable's cost is fixed in every objective. */
    boolean hasAll(int variable) {
        for (int objective = 0; objective < costs.length; objective++) {
            if (!has(objective, variable)) {
                return false;
            }
        }
        return true;
    }
}
