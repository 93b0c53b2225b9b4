package org.foresolve.milp.format;

import org.foresolve.support.InputException;

/** The orders in which TSPLIB lists distances. A triangle by columns is the opposite triangle by rows. */
enum MatrixFormat {
    FULL_MATRIX,
    UPPER_ROW,
    LOWER_COL,
    LOWER_ROW,
    UPPER_COL,
    UPPER_DIAG_ROW,
    LOWER_DIAG_COL,
    LOWER_DIAG_ROW,
    UPPER_DIAG_COL;

    boolean lists(int row, int column) {
        return switch (this) {
            case FULL_MATRIX -> true;
            case UPPER_ROW, LOWER_COL -> column > row;
            case LOWER_ROW, UPPER_COL -> column < row;
            case UPPER_DIAG_ROW, LOWER_DIAG_COL -> column >= row;
            case LOWER_DIAG_ROW, UPPER_DIAG_COL -> column <= row;
        };
    }

    /** Returns the square matrix that these numbers list. */
    double[][] unfold(double[] numbers, int cities) {
        int expected = this == FULL_MATRIX ? cities * cities : cities * (lists(0, 0) ? cities + 1 : cities - 1) / 2;
        if (numbers.length != expected) {
            throw new InputException("EDGE_WEIGHT_SECTION has " + numbers.length + " numbers, but " + this + " for "
                    + cities + " cities needs " + expected + ". Check that the file is whole, or correct its header.");
        }
        double[][] matrix = new double[cities][cities];
        for (int row = 0, next = 0; row < cities; row++) {
            for (int column = 0; column < cities; column++) {
                if (lists(row, column)) {
                    matrix[row][column] = numbers[next++];
                    if (this != FULL_MATRIX) {
                        matrix[column][row] = matrix[row][column];
                    }
                }
            }
        }
        return matrix;
    }
}
