package org.foresolve.nonlinear;

import java.util.function.DoubleUnaryOperator;

/** Finds the least of a function that falls and then rises (Kiefer, 1953). */
final class GoldenSection {
    private static final double RATIO = (Math.sqrt(5) - 1) / 2;
    // Narrows the interval to a ten-billionth.
    private static final int STEPS = 48;

    private GoldenSection() {}

    static double argmin(double low, double high, DoubleUnaryOperator function) {
        double near = low;
        double far = high;
        double best = far - RATIO * (far - near);
        double least = function.applyAsDouble(best);
        for (int step = 0; step < STEPS; step++) {
            double probe = far - RATIO * (far - best);
            double value = function.applyAsDouble(probe);
            if (value < least) {
                near = best;
                best = probe;
                least = value;
            } else {
                far = near;
                near = probe;
            }
        }
        return best;
    }
}
