package org.foresolve.io.table;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of Java values, below a row of names. */
final class ValueSource implements RowSource {
    private final List<String> header;
    private final Iterator<? extends List<? extends @Nullable Object>> rows;
    private long line;

    ValueSource(List<String> header, Iterator<? extends List<? extends @Nullable Object>> rows) {
        this.header = header;
        this.rows = rows;
    }

    @Override
    public boolean read(Row row) {
        if (line > 0 && !rows.hasNext()) {
            return false;
        }
        row.begin(++line);
        for (Object value : line == 1 ? header : rows.next()) {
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
