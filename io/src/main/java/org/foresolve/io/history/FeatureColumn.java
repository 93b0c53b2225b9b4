package org.foresolve.io.history;

import org.foresolve.data.Feature;
import org.foresolve.io.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of one feature as numbers. Text becomes a code, which {@link #number} or {@link #category} turns
 * into the value once the feature's kind is known.
 */
abstract class FeatureColumn {
    final Table table;
    final String name;
    final int column;

    FeatureColumn(Table table, String name, int column) {
        this.table = table;
        this.name = name;
        this.column = column;
    }

    /** Returns the current row's number or code, or NaN if its cell is empty. */
    abstract double read(long instance);

    /** Returns the kind, or null if the feature is not learned from. */
    abstract Feature.@Nullable Kind kind();

    abstract double number(double cell);

    abstract String category(int code);

    final double code(Levels levels, long instance) {
        if (table.isMissing(column)) {
            return Double.NaN;
        }
        if (levels.texts().size() > Levels.MOST) {
            throw table.error(
                    column,
                    "The column has more than " + Levels.MOST + " different texts, which is the"
                            + " limit. Leave it out of data.features.");
        }
        return levels.code(table.plainText(column), table.line(), instance);
    }
}
