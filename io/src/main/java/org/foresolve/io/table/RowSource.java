package org.foresolve.io.table;

import java.io.Closeable;
import java.io.IOException;

/** The rows of one kind of file. */
interface RowSource extends Closeable {
    /** Fills the row with the next one, or returns false at the end. */
    boolean read(Row row) throws IOException;

    /** Returns whether such a file comes from where {@code 1.234} may well be a whole number. */
    default boolean suggestsDecimalComma() {
        return false;
    }

    /** Returns whether the first row is the header, whatever it looks like. */
    default boolean startsWithHeader() {
        return false;
    }

    /** Returns whether empty cells at the end of a row are left out, so that a short row is no sign of damage. */
    default boolean omitsEmptyCells() {
        return false;
    }
}
