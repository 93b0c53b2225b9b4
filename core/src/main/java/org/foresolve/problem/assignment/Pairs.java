package org.foresolve.problem.assignment;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** The variables that may be taken, each of which joins a row and a column. Rows are the smaller side. */
final class Pairs {
    static final int NONE = -1;

    final int[] rowOf;
    final int[] columnOf;
    final int[] variables;
    final int[][] inRow;
    final int[][] inColumn;

    Pairs(int rows, int columns, int[] rowOf, int[] columnOf) {
        this(rows, columns, rowOf, columnOf, upTo(rowOf.length));
    }

    private Pairs(int rows, int columns, int[] rowOf, int[] columnOf, int[] variables) {
        this.rowOf = rowOf;
        this.columnOf = columnOf;
        this.variables = variables;
        this.inRow = group(variables, rowOf, rows);
        this.inColumn = group(variables, columnOf, columns);
    }

    int rows() {
        return inRow.length;
    }

    int columns() {
        return inColumn.length;
    }

    /** Returns the pairs that pass a test. Their variables keep their numbers. */
    Pairs where(IntPredicate test) {
        int[] kept = new int[variables.length];
        int count = 0;
        for (int variable : variables) {
            if (test.test(variable)) {
                kept[count++] = variable;
            }
        }
        return new Pairs(rows(), columns(), rowOf, columnOf, Arrays.copyOf(kept, count));
    }

    /** Returns the rows in a greedy order that keeps few columns shared between earlier and later rows. */
    int[] narrowOrder() {
        int[] order = upTo(rows());
        int[] uses = new int[columns()];
        for (int placed = 0; placed < order.length; placed++) {
            int best = placed;
            for (int i = placed + 1; i < order.length && inRow[order[best]].length > 1; i++) {
                best = widening(order[i], uses) < widening(order[best], uses) ? i : best;
            }
            int row = order[best];
            order[best] = order[placed];
            order[placed] = row;
            for (int variable : inRow[row]) {
                uses[columnOf[variable]]++;
            }
        }
        return order;
    }

    private int widening(int row, int[] uses) {
        int widening = 0;
        for (int variable : inRow[row]) {
            int column = columnOf[variable];
            widening += (uses[column] == 0 ? 2 : -1) - (uses[column] == inColumn[column].length - 1 ? 2 : 0);
        }
        return inRow[row].length == 1 ? Integer.MIN_VALUE : widening;
    }

    private static int[] upTo(int count) {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = i;
        }
        return numbers;
    }

    private static int[][] group(int[] variables, int[] groupOf, int count) {
        int[] sizes = new int[count];
        for (int variable : variables) {
            sizes[groupOf[variable]]++;
        }
        int[][] groups = new int[count][];
        for (int group = 0; group < count; group++) {
            groups[group] = new int[sizes[group]];
        }
        for (int variable : variables) {
            int[] group = groups[groupOf[variable]];
            group[group.length - sizes[groupOf[variable]]--] = variable;
        }
        return groups;
    }
}
