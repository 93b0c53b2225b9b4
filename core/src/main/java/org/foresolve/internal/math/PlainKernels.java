package org.foresolve.internal.math;

/** Kernels in plain Java. Each loop indexes every array by one counter, which lets the compiler vectorise it. */
public final class PlainKernels implements Kernels {
    public static final Kernels INSTANCE = new PlainKernels();

    private PlainKernels() {}

    @Override
    public void addRow(float[] sum, int width, float[] row, float factor) {
        for (int i = 0; i < width; i++) {
            sum[i] += row[i] * factor;
        }
    }

    @Override
    public void addFourRows(
            float[] sum,
            int width,
            float[] a,
            float timesA,
            float[] b,
            float timesB,
            float[] c,
            float timesC,
            float[] d,
            float timesD) {
        for (int i = 0; i < width; i++) {
            sum[i] = sum[i] + a[i] * timesA + b[i] * timesB + c[i] * timesC + d[i] * timesD;
        }
    }
}
