package org.foresolve.io.history;

import java.util.List;
import java.util.function.Consumer;
import org.foresolve.data.Dataset;
import org.foresolve.io.table.Table;
import org.foresolve.task.Objective;

/** Reads a table of known costs: a history without need of features, or just one row for each variable. */
public final class Costs {
    /** The columns by which the problems' own files name their variables. */
    private static final List<List<String>> VARIABLE_COLUMNS = List.of(
            List.of("variable"), List.of("item"), List.of("arc"), List.of("from", "to"), List.of("agent", "task"));

    private Costs() {}

    /** Returns complete instances in the table's order. */
    public static Dataset read(Table table, Keys keys, Subject subject, Consumer<String> notes) {
        History history = new History(table, found(table, keys, subject), FeatureChoice.NONE, subject, notes);
        history.requireEveryCost();
        return history.dataset();
    }

    private static Keys found(Table table, Keys keys, Subject subject) {
        String instance = keys.instance().isEmpty() ? "instance" : keys.instance();
        boolean conditional = table.find(keys.available()) != Table.ABSENT
                || !new Families(table).columns(keys.available()).isEmpty();
        return new Keys(
                table.find(instance) == Table.ABSENT ? "" : instance,
                variableColumns(table, keys, subject),
                conditional ? keys.available() : "",
                keys.parameters(),
                keys.format());
    }

    private static List<String> variableColumns(Table table, Keys keys, Subject subject) {
        Families families = new Families(table);
        for (Objective objective : subject.objectives()) {
            if (table.find(objective.name()) == Table.ABSENT
                    && !families.columns(objective.name()).isEmpty()) {
                return List.of();
            }
        }
        if (has(table, keys.variable())) {
            return keys.variable();
        }
        for (List<String> names : VARIABLE_COLUMNS) {
            if (has(table, names)) {
                return names;
            }
        }
        return keys.variable();
    }

    private static boolean has(Table table, List<String> names) {
        for (String name : names) {
            if (table.find(name) == Table.ABSENT) {
                return false;
            }
        }
        return !names.isEmpty();
    }
}
