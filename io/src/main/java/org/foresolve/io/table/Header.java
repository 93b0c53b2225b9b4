package org.foresolve.io.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** A table's column names, which are found below any title. */
final class Header {
    private static final int SAMPLE_ROWS = 30;

    private final List<String> names = new ArrayList<>();
    private final NameIndex index = new NameIndex();
    private final String place;

    /** Reads up to and including the header. */
    Header(Rows rows) {
        List<Row> sample = rows.peek(SAMPLE_ROWS);
        if (sample.isEmpty()) {
            throw new InputException(rows.label() + ": The table is empty. It needs a header and at least one row.");
        }
        for (int skipped = rows.source().startsWithHeader() ? 0 : titleRows(sample); skipped >= 0; skipped--) {
            rows.advance();
        }
        Row row = rows.current();
        place = rows.label() + ", line " + row.line();
        if (numbers(row) == filled(row)) {
            throw new InputException(place + ": The first row holds numbers. Put a row of column names above it.");
        }
        for (int column = 0; column < row.size(); column++) {
            add(cleaned(row.text(column), column));
        }
    }

    List<String> names() {
        return Collections.unmodifiableList(names);
    }

    String place() {
        return place;
    }

    int find(String name) {
        int column = index.find(name);
        if (column == NameIndex.AMBIGUOUS) {
            throw new InputException(
                    place + ": Several columns could be '" + name + "'. Give one of them exactly that name.");
        }
        return column == NameIndex.UNKNOWN ? Table.ABSENT : column;
    }

    InputException missing(String name) {
        String hint = Names.nearest(name, names)
                .map(near -> " Is '" + near + "' meant?")
                .orElse("");
        return new InputException(place + ": There is no column '" + name + "'." + hint + " Add it, or rename one of: "
                + Names.list(names) + ".");
    }

    private void add(String name) {
        int earlier = index.exact(name);
        if (earlier != NameIndex.UNKNOWN) {
            throw new InputException(place + ": Columns " + (earlier + 1) + " and " + (names.size() + 1)
                    + " are both named '" + name + "'. Rename or remove one.");
        }
        if (!name.isEmpty()) {
            index.put(name, names.size());
        }
        names.add(name);
    }

    /** Drops the comment sign of NumPy, and the name that pandas gives to an index that it has read back. */
    private static String cleaned(String name, int column) {
        if (name.startsWith("Unnamed: ") || name.startsWith("__index_level_")) {
            return "";
        }
        return Spelling.unprotected(column == 0 && name.startsWith("# ") ? name.substring(2) : name);
    }

    /** A title is much narrower than the table, or stands above a fuller row of names. */
    private static int titleRows(List<Row> sample) {
        int widest = 0;
        for (Row row : sample) {
            widest = Math.max(widest, filled(row));
        }
        int header = 0;
        while (2 * width(sample.get(header)) <= widest) {
            header++;
        }
        while (header + 1 < sample.size() && isTitleAbove(sample.get(header), sample.get(header + 1))) {
            header++;
        }
        return header;
    }

    private static boolean isTitleAbove(Row row, Row next) {
        boolean comment = row.text(0).startsWith("#") && row.end(0) > 1;
        return numbers(next) == 0 && (comment ? width(next) >= width(row) : width(next) > width(row));
    }

    /** Counts the filled cells, and an unnamed index column before them. */
    private static int width(Row row) {
        return filled(row) + (row.isEmpty(0) && !row.isEmpty(1) ? 1 : 0);
    }

    private static int filled(Row row) {
        int count = 0;
        for (int cell = 0; cell < row.size(); cell++) {
            count += row.isEmpty(cell) ? 0 : 1;
        }
        return count;
    }

    private static int numbers(Row row) {
        int count = 0;
        for (int cell = 0; cell < row.size(); cell++) {
            count += Numeral.isNumber(row.chars(), row.start(cell), row.end(cell)) ? 1 : 0;
        }
        return count;
    }
}
