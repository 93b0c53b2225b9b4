package org.foresolve.io.table;

import java.util.List;

/** Reads numbers with the decimal mark of their column, which the first cell that depends on it settles. */
final class DecimalMarks {
    private final Rows rows;
    private final char[] marks;
    private char ofTable;

    DecimalMarks(Rows rows, int width, char stated) {
        this.rows = rows;
        this.marks = new char[width];
        this.ofTable = stated;
    }

    /** Returns the number in a cell of the current row; NaN if there is none, or if nothing shows how it is meant. */
    double number(Row row, int column) {
        char mark = marks[column];
        return mark == Numeral.NO_MARK ? firstNumber(row, column) : parse(row, column, mark);
    }

    /** Returns a column's mark, or {@link Numeral#NO_MARK} while that is open. */
    char of(int column) {
        return marks[column];
    }

    private double firstNumber(Row row, int column) {
        double withPoint = parse(row, column, '.');
        double withComma = parse(row, column, ',');
        if (Double.compare(withPoint, withComma) == 0) {
            return withPoint;
        }
        char mark = Double.isNaN(withComma) || row.isStoredNumber(column)
                ? '.'
                : Double.isNaN(withPoint) ? ',' : infer(row, column);
        marks[column] = mark;
        return mark == Numeral.NO_MARK ? Double.NaN : mark == '.' ? withPoint : withComma;
    }

    /** Settles a cell such as 1,234 by the column's other cells, or else by the stated mark or by most other columns. */
    private char infer(Row row, int column) {
        List<Row> sample = rows.sample();
        char mark = proven(sample, column);
        if (mark != Numeral.NO_MARK) {
            return mark;
        }
        if (ofTable == Numeral.NO_MARK) {
            ofTable = ofMostColumns(sample);
        }
        if (ofTable == Numeral.NO_MARK
                && !row.text(column).contains(",")
                && !rows.source().suggestsDecimalComma()) {
            ofTable = '.';
        }
        return ofTable;
    }

    private char ofMostColumns(List<Row> sample) {
        int lead = 0;
        for (int column = 0; column < marks.length; column++) {
            char mark = marks[column] == Numeral.NO_MARK ? proven(sample, column) : marks[column];
            lead += mark == '.' ? 1 : mark == ',' ? -1 : 0;
        }
        return lead > 0 ? '.' : lead < 0 ? ',' : Numeral.NO_MARK;
    }

    /** Returns the mark of the first cell that is a number with one mark only. */
    private static char proven(List<Row> sample, int column) {
        for (Row row : sample) {
            boolean point = !Double.isNaN(parse(row, column, '.'));
            if (point == Double.isNaN(parse(row, column, ','))) {
                return point ? '.' : ',';
            }
        }
        return Numeral.NO_MARK;
    }

    private static double parse(Row row, int column, char mark) {
        return Numeral.parse(row.chars(), row.start(column), row.end(column), mark);
    }
}
