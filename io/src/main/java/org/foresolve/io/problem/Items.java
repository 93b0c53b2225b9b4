package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.foresolve.io.table.NaturalOrder;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;

/**
 * A table with one row for each item, in natural order whatever the order of the rows.
 *
 * @param names the items
 * @param columns the table's other columns
 */
record Items(List<String> names, KnownCosts columns) {
    /** Reads the table at the key {@code items}. Each of the given columns must hold a weight for every item. */
    static Items read(Section section, Collection<String> weights) {
        return read(section, "item", weights);
    }

    /** Does the same for another kind of variable, whose plural is the key and whose singular is the column. */
    static Items read(Section section, String kind, Collection<String> weights) {
        try (Table table = section.table(kind + "s")) {
            int item = table.column(kind);
            List<Integer> weightColumns = new ArrayList<>();
            for (String weight : weights) {
                weightColumns.add(table.column(weight));
            }
            KnownCosts.Collector columns = new KnownCosts.Collector(table, item);
            Map<String, Integer> rows = new TreeMap<>(NaturalOrder.INSTANCE);
            while (table.next()) {
                if (rows.put(Spelling.withoutZeroFraction(table.name(item)), rows.size()) != null) {
                    throw table.error(
                            item,
                            "The " + kind + " " + table.quote(item) + " is listed twice. Give each its own name.");
                }
                requireWeights(table, weightColumns, kind);
                columns.addRow();
            }
            if (rows.isEmpty()) {
                throw table.noRows();
            }
            return new Items(List.copyOf(rows.keySet()), columns.build().reordered(rows.values()));
        }
    }

    private static void requireWeights(Table table, List<Integer> columns, String kind) {
        for (int column : columns) {
            if (table.number(column) < 0) {
                throw table.error(
                        column,
                        table.quote(column)
                                + " is negative. Give "
                                + (kind.equals("item")
                                        ? "a weight of 0 or more, or state the problem as a milp."
                                        : "a number of 0 or more."));
            }
        }
    }
}
