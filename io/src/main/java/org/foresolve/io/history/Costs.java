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
        Columns columns = new Columns(
                table, found(table, keys, subject), new Variables(subject.variables()), subject.objectives());
        return History.read(columns, FeatureChoice.NONE, subject, notes, false);
    }

    /** Refuses an instance that lacks a cost. */
    static void requireAll(List<Draft> drafts, Columns columns, double[][] fixedCosts) {
        Variables variables = columns.variables();
        for (Draft draft : drafts) {
            draft.reserve(0, variables.size());
            for (int k = 0; k < draft.costs.length; k++) {
                for (int variable = 0; variable < variables.size(); variable++) {
                    boolean fixed = fixedCosts[k].length > 0 && !Double.isNaN(fixedCosts[k][variable]);
                    if (Double.isNaN(draft.costs[k][variable]) && !fixed && !draft.unavailable.get(variable)) {
                        throw columns.table()
                                .error(
                                        draft.line,
                                        columns.cost(k, variable),
                                        "The instance '" + draft.name
                                                + "', which starts here, has no value for the variable '"
                                                + variables.names().get(variable)
                                                + "'. A front needs every cost: fill it in.");
                    }
                }
            }
        }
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
