package org.foresolve.io.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.io.table.NameIndex;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** The columns of a wide table that are named {@code family[variable]}, such as {@code time[a>b]}. */
final class Families {
    private final Table table;
    private final NameIndex index = new NameIndex();
    private final List<String> names = new ArrayList<>();
    private final List<List<Integer>> columns = new ArrayList<>();

    Families(Table table) {
        this.table = table;
        Map<String, Integer> byKey = new HashMap<>();
        for (int column = 0; column < table.columns().size(); column++) {
            String name = table.columns().get(column);
            int bracket = name.indexOf('[');
            if (bracket > 0 && name.endsWith("]")) {
                String family = name.substring(0, bracket).strip();
                if (byKey.putIfAbsent(Spelling.key(family), names.size()) == null) {
                    index.put(family, names.size());
                    names.add(family);
                    columns.add(new ArrayList<>());
                }
                columns.get(requireNonNull(byKey.get(Spelling.key(family)))).add(column);
            }
        }
    }

    List<String> names() {
        return names;
    }

    /** Returns a family's columns; none if there is no such family. */
    List<Integer> columns(String family) {
        int found = index.find(family);
        return found < 0 ? List.of() : columns.get(found);
    }

    /** Returns what stands in a column's brackets. */
    String variable(int column) {
        String name = table.columns().get(column);
        return name.substring(name.indexOf('[') + 1, name.length() - 1).strip();
    }

    /** Returns a family's column for each variable, or {@link Table#ABSENT}. */
    int[] byVariable(String family, Variables variables) {
        int[] found = new int[variables.size()];
        Arrays.fill(found, Table.ABSENT);
        for (int column : columns(family)) {
            int variable = variables.find(variable(column));
            if (variable < 0) {
                throw Names.unknown("variable", variable(column), variables.names())
                        .at(table.headerPlace(column));
            }
            if (found[variable] != Table.ABSENT) {
                throw new InputException(table.headerPlace(column) + ": This is the same column as '"
                        + table.columns().get(found[variable]) + "'. Remove one of the two.");
            }
            found[variable] = column;
        }
        return found;
    }
}
