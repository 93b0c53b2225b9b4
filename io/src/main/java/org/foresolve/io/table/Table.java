package org.foresolve.io.table;

import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.foresolve.support.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table row by row. Columns are found by name, whatever their letter case and spaces.
 *
 * <pre>{@code
 * try (Table table = Table.open(file)) {
 *     int item = table.column("item");
 *     while (table.next()) {
 *         items.add(table.name(item));
 *     }
 * }
 * }</pre>
 */
public final class Table implements AutoCloseable {
    /** The index of a column that the table does not have. */
    public static final int ABSENT = -1;

    private static final int LONGEST_QUOTE = 60;

    /** What R, NumPy, pandas, databases and spreadsheets write for a missing value. */
    private static final Set<String> MISSING = Set.of("NA", "NaN", "nan", "<NA>", "NaT", "NULL", "null", "\\N", "#N/A");

    private final Rows rows;
    private final Header header;

    private final int width;
    private final DecimalMarks decimalMarks;
    private Row row;

    private Table(Rows rows, TableFormat format) {
        this.rows = rows;

        this.header = new Header(rows);
        this.row = rows.current();
        this.width = row.size();
        this.decimalMarks = new DecimalMarks(rows, width, format.decimal());
    }

    public static Table open(Path file) {
        return open(file, TableFormat.DEFAULT);
    }

    /** Opens a CSV, {@code .gz}, {@code .xlsx} or {@code .parquet} file; or standard input, whose path is {@code -}. */
    public static Table open(Path file, TableFormat format) {
        return open(new Rows(Sources.label(file), file, format), format);
    }

    /**
     * Returns a table over rows from anywhere, such as a database. A value counts as its {@code toString()}, and null as
     * an empty cell. Messages count the header as line 1.
     *
     * @param label what messages call the table
     */
    public static Table of(
            String label, List<String> header, Iterator<? extends List<? extends @Nullable Object>> rows) {
        long[] line = {0};
        return of(
                label,
                TableFormat.DEFAULT,
                () -> ++line[0] == 1
                        ? new Line(label, 1, header)
                        : rows.hasNext() ? new Line(label, line[0], rows.next()) : null);
    }

    /** Returns a table over rows that keep their own places. The source returns the header first, and null at the end. */
    public static Table of(String label, TableFormat format, Supplier<@Nullable Line> lines) {
        return open(new Rows(label, new ValueSource(lines)), format);
    }

    /** Reads CSV from a stream, which closing the table closes. */
    public static Table read(String label, InputStream csv, TableFormat format) {
        return open(new Rows(label, () -> new CsvSource(csv, format.encoding())), format);
    }

    static Table open(Rows rows, TableFormat format) {
        try {
            return new Table(rows, format);
        } catch (InputException e) {
            rows.close();
            throw e;
        }
    }

    /** Returns the column names as the file spells them; "" for a column without one, such as an index. */
    public List<String> columns() {
        return header.names();
    }

    /** Returns the index of a column, or {@link #ABSENT}. */
    public int find(String name) {
        return header.find(name);
    }

    /** Returns the index of a column that must be there. */
    public int column(String name) {
        int column = find(name);
        if (column == ABSENT) {
            throw missing(name);
        }
        return column;
    }

    /** Returns the complaint that a column is not there. */
    public InputException missing(String name) {
        return header.missing(name);
    }

    /** Moves to the next row that is not blank, or returns false at the end. */
    public boolean next() {
        if (!rows.advance()) {
            return false;
        }
        row = rows.current();
        if (row.isTotals() && rows.peek(1).isEmpty()) {
            throw error("The last row looks like a row of totals. Remove it or, if it is data, move it up.");
        }
        if (row.size() != width) {
            requireWidth();
        }
        return true;
    }

    /** Returns the line on which the current row starts, counted from 1. */
    public long line() {
        return row.line();
    }

    /** Returns what messages call the file of the current row. */
    public String file() {
        return row.file == null ? label() : row.file;
    }

    public boolean isEmpty(int column) {
        return row.isEmpty(column);
    }

    /** Returns whether a cell is empty, or holds what programs write for that, such as {@code NA}. */
    public boolean isMissing(int column) {
        return isEmpty(column) || MISSING.contains(row.text(column));
    }

    /** Returns whether a cell holds exactly this text, without making a string of it. */
    public boolean matches(int column, String text) {
        return row.matches(column, text);
    }

    /** Returns a cell without the spaces around it. */
    public String text(int column) {
        return Spelling.unprotected(row.text(column));
    }

    /** Returns a cell's text, with a number spelled one way whatever its decimal mark: {@code 2,50} is {@code 2.5}. */
    public String plainText(int column) {
        String text = text(column);
        double value = text.indexOf('.') < 0 && text.indexOf(',') < 0 ? Double.NaN : tryNumber(column);
        return !Double.isFinite(value) || value == plainNumber(text)
                ? Spelling.withoutZeroFraction(text)
                : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Returns a cell that must be true or false, yes or no, or 1 or 0. */
    public boolean flag(int column) {
        double truth = Spelling.truth(plainText(column));
        if (Double.isNaN(truth)) {
            throw error(column, quote(column) + " is neither true nor false. Write one of those, or 1 or 0.");
        }
        return truth != 0;
    }

    /** Returns a cell that must not be empty. */
    public String name(int column) {
        if (isEmpty(column)) {
            throw error(column, "The cell is empty. Fill in a name, or remove the row.");
        }
        return text(column);
    }

    /** Returns a cell that must hold a finite number. */
    public double number(int column) {
        double value = numberOrNaN(column);
        if (Double.isNaN(value)) {
            throw error(
                    column,
                    (isEmpty(column) ? "The cell is empty" : quote(column) + " is not a number")
                            + ". Fill in a number.");
        }
        return value;
    }

    /** Returns a finite number, or NaN if the cell {@linkplain #isMissing is missing}. */
    public double numberOrNaN(int column) {
        double value = tryNumber(column);
        if (!Double.isFinite(value) && !isMissing(column)) {
            throw error(column, whyNoNumber(column));
        }
        return value;
    }

    /** Returns whatever number a cell spells, or NaN. */
    public double tryNumber(int column) {
        return decimalMarks.number(row, column);
    }

    /** Returns whether a text is a number with either decimal mark. */
    public static boolean isNumber(String text) {
        return Numeral.isNumber(text.toCharArray(), 0, text.length());
    }

    /** Returns the number that a text spells with a decimal point and no comma, or NaN. */
    public static double plainNumber(String text) {
        return text.contains(",") ? Double.NaN : Numeral.parse(text.toCharArray(), 0, text.length(), '.');
    }

    /** Returns the cells of a column that are not missing, in this row and some of those to come. */
    public List<String> sample(int column) {
        List<String> cells = new ArrayList<>();
        for (Row sampled : rows.sample()) {
            String cell = sampled.text(column);
            if (!cell.isEmpty() && !MISSING.contains(cell)) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /** Returns whether the cells of a column that {@link #sample} would look at are all numbers or empty. */
    public boolean holdsOnlyNumbers(int column) {
        for (Row sampled : rows.sample()) {
            if (!sampled.isEmpty(column)
                    && !Numeral.isNumber(sampled.chars(), sampled.start(column), sampled.end(column))) {
                return false;
            }
        }
        return true;
    }

    /** Returns what messages call the file. */
    public String label() {
        return rows.label();
    }

    /** Returns a cell in quotes for a message, cut short if it is long. */
    public String quote(int column) {
        return quote(text(column));
    }

    /** Returns a text in quotes for a message, cut short if it is long. */
    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** Returns a complaint about a cell of the current row. */
    public InputException error(int column, String sentences) {
        return error(line(), column, sentences);
    }

    /** Returns a complaint about a cell of any row. */
    public InputException error(long line, int column, String sentences) {
        String name = columns().get(column);
        String where = name.isEmpty() ? Integer.toString(column + 1) : "'" + name + "'";
        return new InputException(
                (line == line() ? file() : label()) + ", line " + line + ", column " + where + ": " + sentences);
    }

    /** Returns a complaint about the current row. */
    public InputException error(String sentences) {
        return new InputException(file() + ", line " + line() + ": " + sentences);
    }

    /** Returns the file, line and column of a column's name, for {@link InputException#at}. */
    public String headerPlace(int column) {
        return header.place() + ", column '" + columns().get(column) + "'";
    }

    public InputException headerError(String sentences) {
        return new InputException(header.place() + ": " + sentences);
    }

    /** Returns the complaint that the header is all there is. */
    public InputException noRows() {
        return headerError("There are no rows below the header. Add at least one.");
    }

    @Override
    public void close() {
        rows.close();
    }

    private void requireWidth() {
        if (row.start(width) < row.start(row.size())) {
            throw error("The row has " + row.size() + " cells, but the header has " + width + ". Put quotes around a"
                    + " cell that holds the separator, or name the extra column.");
        }
        boolean cutShort = row.size() < width && !columns().get(row.size()).isEmpty();
        if (cutShort && !rows.source().omitsEmptyCells()) {
            throw error("The row, which starts with " + quote(0) + ", has " + row.size() + " of the header's " + width
                    + " cells. Complete it, with empty cells if need be, or remove it.");
        }
    }

    private String whyNoNumber(int column) {
        String text = text(column);
        if (Double.isInfinite(tryNumber(column)) || Spelling.isInfinity(text)) {
            return quote(column) + " is not finite. Give a finite number, or leave the cell empty.";
        }
        if (isNumber(text) && decimalMarks.of(column) == Numeral.NO_MARK) {
            return quote(column) + " may have three decimals or a thousands separator, and nothing near it shows which."
                    + " Set data.decimal to point or comma.";
        }
        if (isNumber(text)) {
            return quote(column) + " does not use the decimal " + (decimalMarks.of(column) == '.' ? "point" : "comma")
                    + " of the cells above it. Write the whole column one way, or set data.decimal.";
        }
        return quote(column) + " is not a number. Correct it, or leave the cell empty if the value is unknown.";
    }
}
