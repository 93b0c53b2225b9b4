package org.foresolve.milp.engine;

import java.util.function.IntToDoubleFunction;

/**
 * Real coefficients as whole numbers of one unit. Decimals of up to nine places are kept exactly, so 0.1 + 0.2 is 0.3.
 * Others keep some eleven digits of the median coefficient, or as many as fit.
 */
public final class Grid {
    /** No total is larger, which leaves CP-SAT room for its own sums. */
    static final long ROOM = 1L << 60;

    private static final int MOST_PLACES = 9;
    // Past this, a double no longer shows whether it is a whole number.
    private static final double LARGEST_DECIMAL = 1e13;
    private static final double NOISE = 1e-15;
    private static final int MEDIAN_BITS = 36;
    private static final double FEASIBILITY_TOLERANCE = 1e-9;

    private final long[] units;
    private final double factor;
    private final int exponent;
    private final boolean exact;

    private Grid(double[] coefficients, double factor, int exponent, boolean exact) {
        this.factor = factor;
        this.exponent = exponent;
        this.exact = exact;
        units = new long[coefficients.length];
        for (int term = 0; term < units.length; term++) {
            units[term] = Math.round(toUnits(coefficients[term]));
        }
    }

    /** Takes the coefficients, and the largest size of what each one multiplies. */
    public static Grid of(double[] coefficients, IntToDoubleFunction reach) {
        int largest = Magnitudes.largestExponent(coefficients);
        double total = 0;
        for (int term = 0; term < coefficients.length; term++) {
            total += Math.abs(Math.scalb(coefficients[term], -largest)) * Math.max(1, reach.applyAsDouble(term));
        }
        double factor = 1;
        for (int places = 0; places <= MOST_PLACES && Math.scalb(total, largest) * factor <= ROOM; places++) {
            if (areWhole(coefficients, factor)) {
                return new Grid(coefficients, factor, 0, true);
            }
            factor *= 10;
        }
        int fitting = Math.getExponent(ROOM / total) - largest;
        return new Grid(
                coefficients, 1, Math.min(fitting, MEDIAN_BITS - Magnitudes.medianExponent(coefficients)), false);
    }

    /** Returns the coefficients in units; not to be changed. */
    public long[] units() {
        return units;
    }

    double toUnits(double value) {
        return Math.scalb(value * factor, exponent);
    }

    /** Returns the largest total that keeps to this upper limit. Rounded coefficients are given a tolerance. */
    long atMost(double limit) {
        double scaled = Math.max(-2.0 * ROOM, Math.min(2.0 * ROOM, toUnits(limit)));
        if (!exact) {
            return (long) Math.floor(scaled + FEASIBILITY_TOLERANCE * Math.max(Math.abs(scaled), 1L << MEDIAN_BITS));
        }
        return isWhole(scaled) ? Math.round(scaled) : (long) Math.floor(scaled + FEASIBILITY_TOLERANCE);
    }

    long atLeast(double limit) {
        return -atMost(-limit);
    }

    private static boolean areWhole(double[] coefficients, double factor) {
        for (double coefficient : coefficients) {
            double scaled = coefficient * factor;
            if (!isWhole(scaled) || (factor > 1 && Math.abs(scaled) > LARGEST_DECIMAL)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isWhole(double value) {
        return Math.abs(value - Math.rint(value)) <= NOISE * Math.abs(value);
    }
}
