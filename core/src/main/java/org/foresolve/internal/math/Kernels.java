package org.foresolve.internal.math;

/**
 * The inner loops of the networks.
 *
 * <p>Every implementation rounds the same operations in the same order, with no fused multiply-add, so all give the
 * same bits. Which one runs is a matter of speed alone.
 *
 * <p>Rows come from {@link #newRow}. An implementation may work on a row's padding, which holds zeros.
 */
public interface Kernels {
    float FIRST_MOMENT_DECAY = 0.9f;
    float SECOND_MOMENT_DECAY = 0.999f;
    float ADAM_EPSILON = 1e-8f;

    /** Keeps the moments of unused weights from decaying into subnormal numbers, which are slow. */
    float MOMENT_FLOOR = 1e-30f;

    /** Returns zeros, padded to whole vectors of any size, and to a block of four where that wastes little. */
    static float[] newRow(int width) {
        int multiple = width % 64 > 32 ? 64 : 16;
        return new float[(width + multiple - 1) / multiple * multiple];
    }

    static float[][] newRows(int count, int width) {
        float[][] rows = new float[count][];
        for (int row = 0; row < count; row++) {
            rows[row] = newRow(width);
        }
        return rows;
    }

    /** Adds {@code factors[i] * rows[picked[i]]} to {@code sum}, for each {@code i} below {@code count} in turn. */
    void addCombination(float[] sum, int width, float[][] rows, int[] picked, float[] factors, int count);

    /** Zeroes the gradient wherever the unit's input is not positive. */
    void gate(float[] gradient, float[] inputs, int width);

    /** Takes one Adam step on weights that first shrink to {@code kept} of their size, and zeroes the gradient. */
    void adam(float[] weights, float[] gradient, float[] first, float[] second, int width, float rate, float kept);
}
