package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;

/** The numbers that a problem's own file gives each variable, by column name and in the user's sense. */
public final class KnownCosts {
    public static final KnownCosts NONE = new KnownCosts(Map.of(), Map.of());

    private final Map<String, double[]> columns;
    private final Map<String, InputException> faults;

    private KnownCosts(Map<String, double[]> columns, Map<String, InputException> faults) {
        this.columns = columns;
        this.faults = faults;
    }

    /** Takes one number per variable for each name. */
    public static KnownCosts of(Map<String, double[]> columns) {
        return new KnownCosts(new LinkedHashMap<>(columns), Map.of());
    }

    /** Returns the names of the columns of numbers. */
    public List<String> names() {
        return List.copyOf(columns.keySet());
    }

    /** Returns a column, whatever its letter case. It is an error if one of its cells is no number. */
    public Optional<double[]> find(String name) {
        String found = name;
        if (!columns.containsKey(name) && !faults.containsKey(name)) {
            List<String> all = new ArrayList<>(columns.keySet());
            all.addAll(faults.keySet());
            for (String candidate : all) {
                found = Spelling.key(candidate).equals(Spelling.key(name)) ? candidate : found;
            }
        }
        InputException fault = faults.get(found);
        if (fault != null) {
            throw fault;
        }
        return Optional.ofNullable(columns.get(found));
    }

    /** Returns the same columns with their rows in this order. */
    KnownCosts reordered(Collection<Integer> rows) {
        Map<String, double[]> reordered = new LinkedHashMap<>();
        for (Map.Entry<String, double[]> column : columns.entrySet()) {
            double[] values = new double[rows.size()];
            int variable = 0;
            for (int row : rows) {
                values[variable++] = column.getValue()[row];
            }
            reordered.put(column.getKey(), values);
        }
        return new KnownCosts(reordered, faults);
    }

    /** Gathers the columns of a table with one row per variable. A bad cell matters only if its column is used. */
    public static final class Collector {
        private final Table table;
        private final double[][] values;
        private final boolean[] skipped;
        private final Map<String, InputException> faults = new HashMap<>();
        private int rows;

        /** Gathers every named column but the given ones, which may be {@link Table#ABSENT}. */
        public Collector(Table table, int... except) {
            this.table = table;
            this.values = new double[table.columns().size()][16];
            this.skipped = new boolean[values.length];
            for (int column = 0; column < skipped.length; column++) {
                skipped[column] = table.columns().get(column).isEmpty();
            }
            for (int column : except) {
                if (column != Table.ABSENT) {
                    skipped[column] = true;
                }
            }
        }

        /** Adds the table's current row as the next variable. */
        public void addRow() {
            for (int column = 0; column < values.length; column++) {
                if (!skipped[column]) {
                    add(column);
                }
            }
            rows++;
        }

        public KnownCosts build() {
            Map<String, double[]> columns = new LinkedHashMap<>();
            for (int column = 0; column < values.length; column++) {
                if (!skipped[column]) {
                    columns.put(table.columns().get(column), Arrays.copyOf(values[column], rows));
                }
            }
            return new KnownCosts(columns, Map.copyOf(faults));
        }

        private void add(int column) {
            if (rows == values[column].length) {
                values[column] = Arrays.copyOf(values[column], 2 * rows);
            }
            try {
                values[column][rows] = table.number(column);
            } catch (InputException e) {
                skipped[column] = true;
                faults.put(table.columns().get(column), e);
            }
        }
    }
}
