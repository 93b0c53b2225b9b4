package org.foresolve.loss;

/** Arithmetic on one number per variable. */
final class Vectors {
    private Vectors() {}

    static double dot(double[] first, double[] second) {
        return dot(first, second, first.length);
    }

    static double dot(double[] first, double[] second, int length) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }

    static void add(double[] sum, double factor, double[] term) {
        add(sum, factor, term, sum.length);
    }

    static void add(double[] sum, double factor, double[] term, int length) {
        for (int i = 0; i < length; i++) {
            sum[i] += factor * term[i];
        }
    }

    /** Overwrites {@code result}, which may be one of the terms, with {@code a first + b second}. */
    static void combine(double a, double[] first, double b, double[] second, double[] result) {
        for (int i = 0; i < result.length; i++) {
            result[i] = a * first[i] + b * second[i];
        }
    }

    static void scale(double[] values, double factor) {
        for (int i = 0; i < values.length; i++) {
            values[i] *= factor;
        }
    }

    /** Raises costs to a solver's floor, so that a loss counts them as the solver does. */
    static void raise(double[] costs, double floor) {
        if (floor > Double.NEGATIVE_INFINITY) {
            for (int i = 0; i < costs.length; i++) {
                costs[i] = Math.max(costs[i], floor);
            }
        }
    }
}
