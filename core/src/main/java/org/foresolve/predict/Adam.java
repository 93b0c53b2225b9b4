package org.foresolve.predict;

import java.util.Arrays;
import org.foresolve.internal.math.Kernels;
import org.foresolve.support.Fields;

/** Rows of weights, with the gradients and moments by which Adam (Kingma and Ba, 2015) moves them. */
final class Adam {
    /** Moving a weight takes as long as this many multiplications in a product. */
    static final int WORK_PER_WEIGHT = 10;

    private static final float FIRST_DECAY = 0.9f;
    private static final float SECOND_DECAY = 0.999f;
    private static final float EPSILON = 1e-8f;

    /** Keeps the moments of unused weights from decaying into subnormal numbers, which are slow. */
    private static final float FLOOR = 1e-30f;

    final float[][] weights;
    final float[][] gradients;
    final int width;

    private final float[][] first;
    private final float[][] second;

    Adam(float[][] weights, int width) {
        this.weights = weights;
        this.width = width;
        gradients = Kernels.newRows(weights.length, width);
        first = Kernels.newRows(weights.length, width);
        second = Kernels.newRows(weights.length, width);
    }

    /** Returns the rate that makes up for moments that start at 0, in a step counted from 1. */
    static float correctedRate(double rate, int step) {
        return (float)
                (rate * Math.sqrt(1 - StrictMath.pow(SECOND_DECAY, step)) / (1 - StrictMath.pow(FIRST_DECAY, step)));
    }

    /** Moves rows of weights, which first shrink to {@code kept} of their size, and zeroes their gradients. */
    void step(int from, int to, float rate, float kept) {
        for (int row = from; row < to; row++) {
            step(weights[row], gradients[row], first[row], second[row], rate, kept);
        }
    }

    Fields state() {
        return new Fields().put("first", Matrices.flatten(first, width)).put("second", Matrices.flatten(second, width));
    }

    void restore(Fields state) {
        Matrices.unflatten(state.floats("first"), 0, first, width);
        Matrices.unflatten(state.floats("second"), 0, second, width);
    }

    private void step(float[] row, float[] gradient, float[] means, float[] squares, float rate, float kept) {
        for (int i = 0; i < width; i++) {
            float slope = gradient[i];
            float mean = means[i] * FIRST_DECAY + slope * (1 - FIRST_DECAY) + FLOOR;
            float square = squares[i] * SECOND_DECAY + slope * slope * (1 - SECOND_DECAY) + FLOOR;
            means[i] = mean;
            squares[i] = square;
            row[i] = row[i] * kept - mean * rate / ((float) Math.sqrt(square) + EPSILON);
        }
        Arrays.fill(gradient, 0, width, 0f);
    }
}
