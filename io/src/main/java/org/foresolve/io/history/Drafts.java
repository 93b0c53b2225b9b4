package org.foresolve.io.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;
import org.jspecify.annotations.Nullable;

/** Sorts the rows of a table, which may come in any order, into one draft per instance. */
final class Drafts {
    /** The most cells that one array holds. */
    private static final long MOST_CELLS = 2_000_000_000;

    private static final long PAIRS_ALWAYS_ALLOWED = 1_000_000;
    private static final int MOST_PAIRS_PER_ROW = 100;

    private final Table table;
    private final Columns columns;
    private final Variables variables;
    private final FeatureColumn[] features;
    private final Objective[] objectives;
    private final Map<String, Draft> drafts = new LinkedHashMap<>();
    private final BitSet mentioned = new BitSet();
    private @Nullable Draft current;
    private long rows;

    Drafts(Columns columns, List<? extends FeatureColumn> features, List<Objective> objectives) {
        this.table = columns.table();
        this.columns = columns;
        this.variables = columns.variables();
        this.features = features.toArray(new FeatureColumn[0]);
        this.objectives = objectives.toArray(new Objective[0]);
    }

    /** Reads the next row, and returns its draft; or null at the end. */
    @Nullable
    Draft next() {
        if (!table.next()) {
            return null;
        }
        rows++;
        Draft draft = draft();
        int row = columns.isWide() ? 0 : variable();
        if (draft.rows.get(row)) {
            throw duplicate(draft, row);
        }
        draft.rows.set(row);
        mentioned.set(row);
        reserve(draft, row);
        readParameters(draft);
        readAvailability(draft, row);
        readFeatures(draft, row * features.length);
        for (int objective = 0; objective < objectives.length; objective++) {
            readCosts(draft, objective, row);
        }
        return draft;
    }

    /** Reads the rest of the table, which must have a row, and hands over the drafts in order of first appearance. */
    List<Draft> all() {
        while (next() != null) {}
        if (rows == 0) {
            throw table.noRows();
        }
        List<Draft> all = new ArrayList<>(drafts.values());
        drafts.clear();
        return all;
    }

    /** Returns the draft that appeared first of those that have not been removed. */
    @Nullable
    Draft oldest() {
        return drafts.isEmpty() ? null : drafts.values().iterator().next();
    }

    void remove(Draft draft) {
        drafts.remove(draft.name);
    }

    /** Returns whether any row so far was about this variable. */
    boolean mentions(int variable) {
        return columns.isWide() || mentioned.get(variable);
    }

    private Draft draft() {
        int column = columns.instance;
        if (current != null && (column == Table.ABSENT ? !columns.isWide() : table.matches(column, current.name))) {
            return current;
        }
        String name = column == Table.ABSENT ? Long.toString(rows) : table.name(column);
        Draft draft = drafts.get(name);
        if (draft == null) {
            draft = new Draft(name, table.line(), columns.parameters.length, objectives.length);
            drafts.put(name, draft);
        }
        current = draft;
        return draft;
    }

    private int variable() {
        String name = table.name(columns.variable[0]);
        for (int part = 1; part < columns.variable.length; part++) {
            name = Spelling.withoutZeroFraction(name) + ">"
                    + Spelling.withoutZeroFraction(table.name(columns.variable[part]));
        }
        try {
            return variables.indexOf(name);
        } catch (InputException e) {
            throw table.error(columns.variable[0], requireNonNull(e.getMessage()));
        }
    }

    private void reserve(Draft draft, int row) {
        long pairs = (long) drafts.size() * variables.size();
        if (variables.isOpen()
                && !columns.isWide()
                && pairs > PAIRS_ALWAYS_ALLOWED
                && pairs > MOST_PAIRS_PER_ROW * rows) {
            throw table.error(
                    columns.variable[0],
                    "Only " + rows + " rows name " + drafts.size() + " instances and "
                            + variables.size() + " variables, and the limit is " + MOST_PAIRS_PER_ROW
                            + " pairs of them per"
                            + " row. Check that data.variable names a column whose values come again in each instance.");
        }
        int known = columns.isWide() || draft.line == table.line() ? variables.size() : row + 1;
        long cells = (long) (columns.isWide() ? 1 : known) * features.length;
        if (cells > MOST_CELLS) {
            throw table.error(
                    "An instance may have at most " + MOST_CELLS + " feature cells. List fewer in data.features.");
        }
        draft.reserve((int) cells, known);
    }

    private void readParameters(Draft draft) {
        for (int parameter = 0; parameter < draft.parameters.length; parameter++) {
            int column = columns.parameters[parameter];
            String earlier = draft.parameters[parameter];
            if (table.isEmpty(column) || (earlier != null && table.matches(column, earlier))) {
                continue;
            }
            String value = table.plainText(column);
            if (earlier != null && !earlier.equals(value)) {
                throw table.error(
                        column,
                        table.quote(column) + " differs from '" + earlier + "' in an earlier row of" + " instance '"
                                + draft.name + "'. Give each instance one value.");
            }
            draft.parameters[parameter] = value;
        }
    }

    private void readAvailability(Draft draft, int firstVariable) {
        for (int i = 0; i < columns.available.length; i++) {
            if (columns.available[i] != Table.ABSENT && !table.flag(columns.available[i])) {
                draft.unavailable.set(firstVariable + i);
            }
        }
    }

    private void readFeatures(Draft draft, int firstCell) {
        for (int feature = 0; feature < features.length; feature++) {
            draft.cells[firstCell + feature] = features[feature].read(draft.line);
        }
    }

    private void readCosts(Draft draft, int objective, int firstVariable) {
        int[] ofVariables = columns.costs[objective];
        double[] costs = draft.costs[objective];
        boolean allAvailable = draft.unavailable.isEmpty();
        for (int i = 0; i < ofVariables.length; i++) {
            if (ofVariables[i] != Table.ABSENT && (allAvailable || !draft.unavailable.get(firstVariable + i))) {
                costs[firstVariable + i] = objectives[objective].orient(table.numberOrNaN(ofVariables[i]));
            }
        }
    }

    private InputException duplicate(Draft draft, int variable) {
        if (columns.isWide()) {
            return table.error(
                    columns.instance,
                    "The instance '" + draft.name + "' is already on line " + draft.line
                            + ". Keep one of the two rows, or give each its own name.");
        }
        String twice = "a second row for the variable '" + variables.names().get(variable) + "'. Keep one of the two";
        return table.error(
                columns.variable[0],
                columns.instance == Table.ABSENT
                        ? "This is " + twice + ", or name the column that tells instances apart in data.instance."
                        : "The instance '" + draft.name + "', which starts on line " + draft.line + ", has " + twice
                                + ".");
    }
}
