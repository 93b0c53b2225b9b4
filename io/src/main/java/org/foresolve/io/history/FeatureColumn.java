package org.foresolve.io.history;

import org.foresolve.data.Feature;
import org.foresolve.io.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of one feature as numbers. Text becomes a code, which {@link #number} or {@link #category} turns
 * into the value once the feature's kind is known.
 */
abstract class FeatureColumn {
    /** How a number feature is spelled if its values are 0 and 1, or words for them. */
    static final String FLAG = "flag";

    final Table table;
    final String name;
    final int column;
    Levels levels = new Levels();

    FeatureColumn(Table table, String name, int column) {
        this.table = table;
        this.name = name;
        this.column = column;
    }

    /** Returns the current row's number or code, or NaN if its cell is empty. */
    abstract double read(long instance);

    /** Returns the kind, or null if the feature is not learned from. */
    abstract Feature.@Nullable Kind kind();

    double number(double cell) {
        return cell;
    }

    final String category(double cell) {
        return Double.isNaN(cell) ? "" : levels.texts().get((int) cell);
    }

    final double code(long instance) {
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
