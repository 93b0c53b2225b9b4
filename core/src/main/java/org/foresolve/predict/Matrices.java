package org.foresolve.predict;

/** Copies between the layouts of a matrix whose rows are padded. */
final class Matrices {
    private Matrices() {}

    static float[] flatten(float[][] rows, int width) {
        float[] flat = new float[rows.length * width];
        flatten(rows, width, flat, 0);
        return flat;
    }

    /** Writes the rows one after another from a place on, and returns where they end. */
    static int flatten(float[][] rows, int width, float[] flat, int start) {
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(rows[row], 0, flat, start + row * width, width);
        }
        return start + rows.length * width;
    }

    static int unflatten(float[] flat, int start, float[][] rows, int width) {
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(flat, start + row * width, rows[row], 0, width);
        }
        return start + rows.length * width;
    }

    /** Writes rows {@code from} to {@code to} into the same columns of another matrix. */
    static void transpose(float[][] rows, int from, int to, float[][] into) {
        int row = from;
        for (; row + 4 <= to; row += 4) {
            transposeFour(rows, row, into);
        }
        for (; row < to; row++) {
            for (int i = 0; i < into.length; i++) {
                into[i][row] = rows[row][i];
            }
        }
    }

    // Reads each row in order, and touches each column a quarter as often.
    private static void transposeFour(float[][] rows, int row, float[][] into) {
        float[] a = rows[row];
        float[] b = rows[row + 1];
        float[] c = rows[row + 2];
        float[] d = rows[row + 3];
        for (int i = 0; i < into.length; i++) {
            float[] column = into[i];
            column[row] = a[i];
            column[row + 1] = b[i];
            column[row + 2] = c[i];
            column[row + 3] = d[i];
        }
    }
}
