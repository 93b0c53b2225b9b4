package org.foresolve.milp.format;

import java.util.LinkedHashMap;
import java.util.Map;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.ModelBuilder;
import org.foresolve.milp.model.Variable;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** The variables that a file has named so far, whose bounds and kinds it may state later. */
final class Columns {
    private final Map<String, Column> columns = new LinkedHashMap<>();

    /** A variable while its file is being read. */
    static final class Column {
        double lower;
        double upper = Double.POSITIVE_INFINITY;
        boolean integer;
        boolean binary;
        boolean lowerStated;

        void setLower(double bound) {
            if (bound == Double.POSITIVE_INFINITY) {
                throw new InputException("A lower bound cannot be infinity. Write -inf for no lower bound.");
            }
            lower = bound;
            lowerStated = true;
        }

        void setUpper(double bound) {
            if (bound == Double.NEGATIVE_INFINITY) {
                throw new InputException("An upper bound cannot be minus infinity. Write inf for no upper bound.");
            }
            upper = bound;
        }
    }

    /** Returns the variable of this name, which is new if it was not named before. */
    Column declare(String name) {
        Column column = columns.get(name);
        if (column == null) {
            column = new Column();
            columns.put(name, column);
        }
        return column;
    }

    Column existing(String name) {
        Column column = columns.get(name);
        if (column == null) {
            throw Names.unknown("variable", name, columns.keySet());
        }
        return column;
    }

    boolean has(String name) {
        return columns.containsKey(name);
    }

    /** Returns a builder that holds these variables. */
    ModelBuilder toBuilder() {
        ModelBuilder builder = LinearModel.builder();
        for (Map.Entry<String, Column> entry : columns.entrySet()) {
            Column column = entry.getValue();
            if (column.binary) {
                builder.integer(entry.getKey(), Math.max(column.lower, 0), Math.min(column.upper, 1));
            } else {
                builder.add(new Variable(entry.getKey(), column.lower, column.upper, column.integer));
            }
        }
        return builder;
    }
}
