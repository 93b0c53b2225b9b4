package org.foresolve.loss;

/** One reusable vector for each row. */
final class Buffer {
    private double[][] vectors = {};

    /** Returns at least one vector per row, which still hold what was last written unless they had to grow. */
    double[][] reserve(Rows rows) {
        int variables = rows.predicted(0).length;
        if (vectors.length < rows.size() || vectors[0].length != variables) {
            vectors = new double[rows.size()][variables];
        }
        return vectors;
    }

    double[] get(int row) {
        return vectors[row];
    }
}
