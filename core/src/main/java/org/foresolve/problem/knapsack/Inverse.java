package org.foresolve.problem.knapsack;

/** Inverts a small square matrix in place, by Gauss-Jordan elimination with partial pivoting. */
final class Inverse {
    final double[][] matrix;
    private final int[] pivots;

    Inverse(int size) {
        matrix = new double[size][size];
        pivots = new int[size];
    }

    void invert() {
        for (int column = 0; column < matrix.length; column++) {
            int pivot = column;
            for (int row = column + 1; row < matrix.length; row++) {
                pivot = Math.abs(matrix[row][column]) > Math.abs(matrix[pivot][column]) ? row : pivot;
            }
            pivots[column] = pivot;
            double[] chosen = matrix[pivot];
            matrix[pivot] = matrix[column];
            matrix[column] = chosen;
            eliminate(column);
        }
        for (int column = matrix.length - 1; column >= 0; column--) {
            for (double[] row : matrix) {
                double moved = row[column];
                row[column] = row[pivots[column]];
                row[pivots[column]] = moved;
            }
        }
    }

    private void eliminate(int column) {
        double[] chosen = matrix[column];
        double reciprocal = 1 / chosen[column];
        chosen[column] = 1;
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] *= reciprocal;
        }
        for (int row = 0; row < matrix.length; row++) {
            double factor = matrix[row][column];
            if (row != column && factor != 0) {
                matrix[row][column] = 0;
                for (int i = 0; i < chosen.length; i++) {
                    matrix[row][i] -= factor * chosen[i];
                }
            }
        }
    }
}
