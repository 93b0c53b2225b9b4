package org.foresolve.io.history;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/** Where a table holds its keys and costs. */
final class Columns {
    final int instance;
    final int[] variable;
    final int[] parameters;

    /** One column if long, and one per variable if wide; {@link Table#ABSENT} where there is none. */
    final int[] available;

    /** The same, for each objective that is read. */
    final int[][] costs;

    private final Table table;
    private final Keys keys;
    private final Variables variables;
    private final Families families;
    private final BitSet keyColumns = new BitSet();
    private final BitSet costColumns = new BitSet();

    Columns(Table table, Keys keys, Variables variables, List<Objective> objectives) {
        this.table = table;
        this.keys = keys;
        this.variables = variables;
        families = new Families(table);
        instance = keys.instance().isEmpty() ? Table.ABSENT : table.column(keys.instance());
        variable = required(keys.variable());
        parameters = required(keys.parameters().values());
        if (isWide() && variables.isOpen()) {
            nameVariables(objectives);
        }
        available = keys.available().isEmpty() ? new int[0] : perVariable(keys.available());
        if (available.length > 0 && isAbsent(available)) {
            throw missing(keys.available(), 0);
        }
        costs = new int[objectives.size()][];
        for (int objective = 0; objective < costs.length; objective++) {
            costs[objective] = perVariable(objectives.get(objective).name());
            mark(costColumns, costs[objective]);
        }
        for (int[] columns : new int[][] {{instance}, variable, parameters, available}) {
            mark(keyColumns, columns);
        }
    }

    Table table() {
        return table;
    }

    Keys keys() {
        return keys;
    }

    Variables variables() {
        return variables;
    }

    boolean isWide() {
        return variable.length == 0;
    }

    /** Returns the column that holds a cost, or {@link Table#ABSENT}. */
    int cost(int objective, int ofVariable) {
        return costs[objective][isWide() ? ofVariable : 0];
    }

    boolean holdsCosts(int column) {
        return costColumns.get(column);
    }

    /** Returns whether a column holds keys or costs, or is an index without a name. */
    boolean hasRole(int column) {
        return holdsCosts(column)
                || keyColumns.get(column)
                || table.columns().get(column).isEmpty();
    }

    /** Returns the columns of these names, each of which is a column or a family. */
    List<Integer> named(List<String> names) {
        List<Integer> columns = new ArrayList<>();
        for (String name : names) {
            List<Integer> family = families.columns(name);
            columns.addAll(family.isEmpty() || table.find(name) != Table.ABSENT ? List.of(table.column(name)) : family);
        }
        return columns;
    }

    /** Returns the columns of a forecast, each with the name by which a model looks for it. */
    Map<Integer, String> forecast(String name) {
        Map<Integer, String> names = new HashMap<>();
        int[] columns = perVariable(name);
        for (int i = 0; i < columns.length; i++) {
            if (columns[i] == Table.ABSENT) {
                throw missing(name, i);
            }
            names.put(columns[i], nameOf(name, i));
        }
        return names;
    }

    /** Returns the families without a role that have a column for most of the variables that have costs. */
    List<String> familiesLikeCosts() {
        List<String> alike = new ArrayList<>();
        for (String family : families.names()) {
            int matching = 0;
            for (int column : families.columns(family)) {
                matching += !hasRole(column) && variables.find(families.variable(column)) >= 0 ? 1 : 0;
            }
            if (isWide() && 2L * matching * costs.length > costColumns.cardinality()) {
                alike.add(family);
            }
        }
        return alike;
    }

    /** Returns the complaint that the column of an objective, or the like, is not there for a variable. */
    InputException missing(String name, int ofVariable) {
        if (isWide() && families.columns(name).isEmpty() && table.find(name) != Table.ABSENT) {
            return table.headerError("There is a column '" + name + "', but none such as '" + nameOf(name, ofVariable)
                    + "'. If the table has a row for each instance and variable, name those two columns in"
                    + " data.instance and data.variable.");
        }
        return table.missing(nameOf(name, ofVariable));
    }

    static boolean isAbsent(int[] columns) {
        for (int column : columns) {
            if (column != Table.ABSENT) {
                return false;
            }
        }
        return true;
    }

    private String nameOf(String name, int ofVariable) {
        if (!isWide()) {
            return name;
        }
        return name + "["
                + (variables.size() == 0 ? "variable" : variables.names().get(ofVariable)) + "]";
    }

    private void nameVariables(List<Objective> objectives) {
        for (Objective objective : objectives) {
            for (int column : families.columns(objective.name())) {
                variables.indexOf(families.variable(column));
            }
        }
        if (variables.size() == 0) {
            throw missing(objectives.get(0).name(), 0);
        }
    }

    private int[] perVariable(String name) {
        return isWide() ? families.byVariable(name, variables) : new int[] {table.find(name)};
    }

    private int[] required(Collection<String> names) {
        int[] columns = new int[names.size()];
        int i = 0;
        for (String name : names) {
            columns[i++] = table.column(name);
        }
        return columns;
    }

    private static void mark(BitSet marked, int[] columns) {
        for (int column : columns) {
            if (column != Table.ABSENT) {
                marked.set(column);
            }
        }
    }
}
