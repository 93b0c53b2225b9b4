package org.foresolve.internal.math;

/**
 * A sum of rows, each with a factor. Every matrix product of a network is made of these, leaving out the terms whose
 * factor is 0: half of all rectified units, most of a decision's gradient, and all but one of a category's levels.
 */
public final class Combination {
    private final Kernels kernels;
    private final int[] picked;
    private final float[] factors;
    private int count;

    /** Makes room for this many terms. */
    public Combination(Kernels kernels, int capacity) {
        this.kernels = kernels;
        picked = new int[capacity];
        factors = new float[capacity];
    }

    public void add(int row, float factor) {
        picked[count] = row;
        factors[count++] = factor;
    }

    /** Adds a term for each of the first values that is not 0. */
    public void addEach(float[] values, int length) {
        int next = count;
        for (int i = 0; i < length; i++) {
            picked[next] = i;
            factors[next] = values[i];
            next += isNonZero(values[i]);
        }
        count = next;
    }

    /** Adds a term for each of the first listed rows of a matrix whose value in a column is not 0. */
    public void addEach(float[][] matrix, int column, int[] rows, int length) {
        int next = count;
        for (int i = 0; i < length; i++) {
            float value = matrix[rows[i]][column];
            picked[next] = rows[i];
            factors[next] = value;
            next += isNonZero(value);
        }
        count = next;
    }

    /** Adds the combination of the rows to a sum, and starts a new one. */
    public void addTo(float[] sum, int width, float[][] rows) {
        if (count > 0) {
            kernels.addCombination(sum, width, rows, picked, factors, count);
        }
        count = 0;
    }

    // 1 or 0, without a branch that would be mispredicted for half of all units.
    private static int isNonZero(float value) {
        return -(Float.floatToRawIntBits(value) & Integer.MAX_VALUE) >>> 31;
    }
}
