package org.foresolve.internal.math;

/**
 * The inner loops of the networks, and of other weighted sums of rows.
 *
 * <p>Every implementation rounds the same operations in the same order, with no fused multiply-add, so all give the
 * same bits. Which one runs is a matter of speed alone.
 *
 * <p>Rows come from {@link #newRow}. An implementation may work on a row's padding, which holds zeros.
 */
public interface Kernels {
    /** Returns zeros, padded to whole vectors of any size. */
    static float[] newRow(int width) {
        return new float[(width + 15) / 16 * 16];
    }

    static float[][] newRows(int count, int width) {
        float[][] rows = new float[count][];
        for (int row = 0; row < count; row++) {
            rows[row] = newRow(width);
        }
        return rows;
    }

    void addRow(float[] sum, int width, float[] row, float factor);

    /** Adds four rows in turn, in one pass over the sum. */
    void addFourRows(
            float[] sum,
            int width,
            float[] a,
            float timesA,
            float[] b,
            float timesB,
            float[] c,
            float timesC,
            float[] d,
            float timesD);

    /** Adds {@code factors[i] * rows[picked[i]]} to {@code sum}, for each {@code i} below {@code count} in turn. */
    default void addCombination(float[] sum, int width, float[][] rows, int[] picked, float[] factors, int count) {
        int i = 0;
        for (; i + 4 <= count; i += 4) {
            addFourRows(
                    sum,
                    width,
                    rows[picked[i]],
                    factors[i],
                    rows[picked[i + 1]],
                    factors[i + 1],
                    rows[picked[i + 2]],
                    factors[i + 2],
                    rows[picked[i + 3]],
                    factors[i + 3]);
        }
        for (; i < count; i++) {
            addRow(sum, width, rows[picked[i]], factors[i]);
        }
    }
}
