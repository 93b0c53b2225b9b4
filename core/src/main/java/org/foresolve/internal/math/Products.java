package org.foresolve.internal.math;

/**
 * Matrix products. Wide ones are sums of rows, leaving out the terms whose factor is 0: half of all rectified
 * units, and most of a decision's gradient. For one thread.
 */
public final class Products {
    /** Rows are taken in blocks that stay in the cache, and whose factors have a bit each in a {@code long}. */
    public static final int BLOCK = Long.SIZE;

    /** Rows this short fill no vector, so a product takes them column by column. */
    private static final int NARROW = 4;

    private final Kernels kernels;
    private final float[] column = new float[BLOCK];

    public Products(Kernels kernels) {
        this.kernels = kernels;
    }

    /** Adds rows {@code from} to {@code to} of {@code left × right}, where {@code left} has {@code inner} columns. */
    public void add(float[][] sums, int from, int to, int width, float[][] left, float[][] right, int inner) {
        for (int first = 0; first < inner; first += BLOCK) {
            int count = Math.min(BLOCK, inner - first);
            if (width > NARROW) {
                for (int row = from; row < to; row++) {
                    addBlock(sums[row], width, right, first, left[row], first, count);
                }
            } else {
                for (int index = 0; index < width; index++) {
                    readColumn(right, index, first, count);
                    for (int row = from; row < to; row++) {
                        sums[row][index] += dotWithColumn(left[row], first, count);
                    }
                }
            }
        }
    }

    /** Does the same for the transpose of {@code left}, which has {@code inner} rows. */
    public void addTransposed(float[][] sums, int from, int to, int width, float[][] left, float[][] right, int inner) {
        for (int first = 0; first < inner; first += BLOCK) {
            int count = Math.min(BLOCK, inner - first);
            for (int row = from; row < to; row++) {
                readColumn(left, row, first, count);
                addBlock(sums[row], width, right, first, column, 0, count);
            }
        }
    }

    private void readColumn(float[][] matrix, int index, int firstRow, int count) {
        for (int i = 0; i < count; i++) {
            column[i] = matrix[firstRow + i][index];
        }
    }

    // Four sums, so that no addition waits for the one before.
    private float dotWithColumn(float[] values, int first, int count) {
        float[] factors = column;
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        int i = 0;
        for (; i < count - 3; i += 4) {
            a += values[first + i] * factors[i];
            b += values[first + i + 1] * factors[i + 1];
            c += values[first + i + 2] * factors[i + 2];
            d += values[first + i + 3] * factors[i + 3];
        }
        for (; i < count; i++) {
            a += values[first + i] * factors[i];
        }
        return (a + b) + (c + d);
    }

    private void addBlock(float[] sum, int width, float[][] rows, int firstRow, float[] factors, int first, int count) {
        long terms = nonZeros(factors, first, count);
        for (int left = Long.bitCount(terms); left >= 4; left -= 4) {
            int a = Long.numberOfTrailingZeros(terms);
            terms &= terms - 1;
            int b = Long.numberOfTrailingZeros(terms);
            terms &= terms - 1;
            int c = Long.numberOfTrailingZeros(terms);
            terms &= terms - 1;
            int d = Long.numberOfTrailingZeros(terms);
            terms &= terms - 1;
            kernels.addFourRows(
                    sum,
                    width,
                    rows[firstRow + a],
                    factors[first + a],
                    rows[firstRow + b],
                    factors[first + b],
                    rows[firstRow + c],
                    factors[first + c],
                    rows[firstRow + d],
                    factors[first + d]);
        }
        for (; terms != 0; terms &= terms - 1) {
            int term = Long.numberOfTrailingZeros(terms);
            kernels.addRow(sum, width, rows[firstRow + term], factors[first + term]);
        }
    }

    // A bit for each, set without a branch that would be mispredicted for half of all units.
    private static long nonZeros(float[] values, int first, int count) {
        long bits = 0;
        for (int i = first + count - 1; i >= first; i--) {
            long size = Float.floatToRawIntBits(values[i]) & Integer.MAX_VALUE;
            bits = 2 * bits - (-size >> 63);
        }
        return bits;
    }
}
