package org.foresolve.io.table;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Rows of Java values, the first of which holds the names. */
final class ValueSource implements RowSource {
    private final Supplier<@Nullable Line> lines;

    /** Takes what returns line after line, and then null. */
    ValueSource(Supplier<@Nullable Line> lines) {
        this.lines = lines;
    }

    @Override
    public boolean read(Row row) {
        Line line = lines.get();
        if (line == null) {
            return false;
        }
        row.begin(line.number());
        row.file = line.file();
        for (Object value : line.cells()) {
            row.addValue(value);
        }
        return true;
    }

    @Override
    public boolean startsWithHeader() {
        return true;
    }

    @Override
    public void close() {}
}
