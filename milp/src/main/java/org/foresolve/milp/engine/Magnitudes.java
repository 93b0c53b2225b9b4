package org.foresolve.milp.engine;

import java.util.Arrays;
import org.foresolve.support.InputException;

/** The sizes of coefficients as powers of two, by which they can be scaled without rounding. */
final class Magnitudes {
    private Magnitudes() {}

    static int largestExponent(double[] values) {
        double largest = 0;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        if (!Double.isFinite(largest)) {
            throw new InputException("A cost is " + largest + ", but a solver needs finite numbers.");
        }
        return Math.getExponent(largest);
    }

    /** Zeros do not count. Unlike the largest value, the median is not moved by a few huge penalties. */
    static int medianExponent(double[] values) {
        int[] exponents = new int[values.length];
        int count = 0;
        for (double value : values) {
            if (value != 0) {
                exponents[count++] = Math.getExponent(value);
            }
        }
        Arrays.sort(exponents, 0, count);
        return count == 0 ? 0 : exponents[(count - 1) / 2];
    }
}
