package org.foresolve.io.table;

import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.foresolve.support.InputException;
import org.jspecify.annotations.Nullable;

/** The cells of one row, trimmed, in one buffer that is used again for the next row. */
final class Row {
    private static final int MOST_CELLS = 1_000_000;
    private static final List<String> TOTALS = List.of("total", "totals", "total:", "grandtotal", "sum");

    private final BitSet storedNumbers = new BitSet(0);
    /** Its own file, where a table is made of several. */
    @Nullable
    String file;

    private char[] chars;
    private int[] ends;
    private int size;
    private long line;

    Row() {
        this(new char[256], new int[16]);
    }

    private Row(char[] chars, int[] ends) {
        this.chars = chars;
        this.ends = ends;
    }

    /** Returns an empty row with room for one like this. */
    Row newAlike() {
        return new Row(new char[start(size) + start(size) / 8 + 16], new int[size + 2]);
    }

    void begin(long firstLine) {
        line = firstLine;
        size = 0;
    }

    void add(String cell) {
        add(cell.toCharArray(), 0, cell.length());
    }

    /** Adds a value as a CSV file would spell it. A time at midnight is its date. */
    void addValue(@Nullable Object value) {
        storedNumbers.set(size, value instanceof Number);
        if (value instanceof LocalDateTime time && time.toLocalTime().toNanoOfDay() == 0) {
            add(time.toLocalDate().toString());
        } else {
            add(value == null ? "" : value.toString());
        }
    }

    void add(char[] source, int from, int to) {
        while (from < to && isSpace(source[from])) {
            from++;
        }
        while (from < to && isSpace(source[to - 1])) {
            to--;
        }
        int start = ends[size];
        int end = start + to - from;
        if (end > chars.length || size + 1 == ends.length) {
            grow(end);
        }
        System.arraycopy(source, from, chars, start, to - from);
        ends[++size] = end;
    }

    long line() {
        return line;
    }

    int size() {
        return size;
    }

    char[] chars() {
        return chars;
    }

    /** Returns where a cell starts in {@link #chars()}. Cells past the row's end are empty. */
    int start(int cell) {
        return ends[cell < size ? cell : size];
    }

    int end(int cell) {
        return start(cell + 1);
    }

    boolean isEmpty(int cell) {
        return start(cell) == end(cell);
    }

    /** Returns whether a cell was a number and not a text, so that a point in it is its decimal mark. */
    boolean isStoredNumber(int cell) {
        return storedNumbers.get(cell);
    }

    /** Returns whether the first cell that is filled holds what a spreadsheet calls its row of sums. */
    boolean isTotals() {
        int cell = 0;
        while (isEmpty(cell)) {
            cell++;
        }
        return "tTsSgG".indexOf(chars[0]) >= 0 && TOTALS.contains(Spelling.key(text(cell)));
    }

    boolean isBlank() {
        return ends[size] == 0;
    }

    String text(int cell) {
        return new String(chars, start(cell), end(cell) - start(cell));
    }

    boolean matches(int cell, String text) {
        int start = start(cell);
        if (end(cell) - start != text.length()) {
            return false;
        }
        for (int i = text.length() - 1; i >= 0; i--) {
            if (chars[start + i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    static boolean isSpace(char c) {
        return c <= ' ' || (c >= '\u00a0' && (Character.isSpaceChar(c) || c == '\u200b' || c == '\ufeff'));
    }

    private void grow(int length) {
        if (size >= MOST_CELLS) {
            throw new InputException("Line " + line + " has more than " + MOST_CELLS + " cells, which is the limit."
                    + " Use the long layout, with one row per instance and variable.");
        }
        if (length > chars.length) {
            chars = Arrays.copyOf(chars, 2 * length);
        }
        if (size + 1 == ends.length) {
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
    }
}
