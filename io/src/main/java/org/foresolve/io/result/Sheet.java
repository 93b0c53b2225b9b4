package org.foresolve.io.result;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;

/** Rows of cells, each of which is text or a number. */
public interface Sheet {
    void add(List<?> cells) throws IOException;

    /** Writes whatever is still held back. */
    void flush() throws IOException;

    default void addRow(Object... cells) throws IOException {
        add(Arrays.asList(cells));
    }

    /** Returns a sheet for spreadsheets and programs. */
    static Sheet csv(Writer out) {
        return new CsvSheet(out);
    }

    /** Returns a sheet with aligned columns, for people. */
    static Sheet aligned(Writer out) {
        return new AlignedSheet(out);
    }
}
