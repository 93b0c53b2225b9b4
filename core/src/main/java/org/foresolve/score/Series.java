package org.foresolve.score;

/** Statistics of one figure per instance, in time order. NaN marks an instance that has none. */
public final class Series {
    private Series() {}

    public static double mean(double[] series) {
        return mean(series, 0, series.length);
    }

    static double mean(double[] series, int from, int to) {
        double sum = 0;
        int count = 0;
        for (int i = from; i < to; i++) {
            if (!Double.isNaN(series[i])) {
                sum += series[i];
                count++;
            }
        }
        return sum / count;
    }

    /** Returns the sample standard deviation of values without NaN; 0 for a single one. */
    public static double deviation(double[] values) {
        double mean = mean(values);
        double squares = 0;
        for (double value : values) {
            squares += (value - mean) * (value - mean);
        }
        return Math.sqrt(squares / Math.max(1, values.length - 1));
    }

    /** Returns {@code a + factor * b}. */
    public static double[] plus(double[] a, double factor, double[] b) {
        double[] sum = new double[a.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = a[i] + factor * b[i];
        }
        return sum;
    }
}
