package org.foresolve.internal.math;

import java.util.Arrays;

/** Kernels in plain Java. Each loop indexes every array by one counter, which lets the compiler vectorise it. */
public final class PlainKernels implements Kernels {
    public static final Kernels INSTANCE = new PlainKernels();

    private PlainKernels() {}

    @Override
    public void addCombination(float[] sum, int width, float[][] rows, int[] picked, float[] factors, int count) {

        int term = 0;
        for (; term + 4 <= count; term += 4) {
            addFourRows(sum, width, rows, picked, factors, term);
        }
        for (; term < count; term++) {
            addRow(sum, width, rows[picked[term]], factors[term]);
        }
    }

    @Override
    public void gate(float[] gradient, float[] inputs, int width) {
        for (int i = 0; i < width; i++) {
            gradient[i] *= (float) isPositive(inputs[i]);
        }
    }

    @Override
    public void adam(
            float[] weights, float[] gradient, float[] first, float[] second, int width, float rate, float kept) {
        for (int i = 0; i < width; i++) {
            float slope = gradient[i];
            float mean = first[i] * FIRST_MOMENT_DECAY + slope * (1 - FIRST_MOMENT_DECAY) + MOMENT_FLOOR;
            float square = second[i] * SECOND_MOMENT_DECAY + slope * slope * (1 - SECOND_MOMENT_DECAY) + MOMENT_FLOOR;
            first[i] = mean;
            second[i] = square;
            weights[i] = weights[i] * kept - mean * rate / ((float) Math.sqrt(square) + ADAM_EPSILON);
        }
        Arrays.fill(gradient, 0, width, 0f);
    }

    // 1 or 0, without a branch that would be mispredicted for half of all units.
    private static int isPositive(float value) {
        int bits = Float.floatToRawIntBits(value);
        return (-bits & ~bits) >>> 31;
    }

    private static void addFourRows(float[] sum, int width, float[][] rows, int[] picked, float[] factors, int term) {
        float[] a = rows[picked[term]];
        float[] b = rows[picked[term + 1]];
        float[] c = rows[picked[term + 2]];
        float[] d = rows[picked[term + 3]];
        float timesA = factors[term];
        float timesB = factors[term + 1];
        float timesC = factors[term + 2];
        float timesD = factors[term + 3];
        for (int i = 0; i < width; i++) {
            sum[i] = sum[i] + a[i] * timesA + b[i] * timesB + c[i] * timesC + d[i] * timesD;
        }
    }

    private static void addRow(float[] sum, int width, float[] row, float factor) {
        for (int i = 0; i < width; i++) {
            sum[i] += row[i] * factor;
        }
    }
}
