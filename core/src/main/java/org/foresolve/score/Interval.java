package org.foresolve.score;

import java.util.Arrays;

/**
 * A mean with its uncertainty.
 *
 * @param mean the mean
 * @param error its standard error; infinite where one value is all there is
 * @param freedom the degrees of freedom of that error
 */
public record Interval(double mean, double error, int freedom) {
    private static final int MOST_BLOCKS = 30;

    /** Student's t at 97.5%, for 1 to 5 degrees of freedom. */
    private static final double[] FEW_DEGREES = {12.706, 4.303, 3.182, 2.776, 2.571};

    private static final double NORMAL = 1.959964;

    /** Measures a series by the means of consecutive blocks, as neighbouring days are not independent. */
    public static Interval of(double[] series) {
        int blocks = Math.min(series.length, Math.min(MOST_BLOCKS, (int) Math.ceil(1.5 * Math.sqrt(series.length))));
        double[] means = new double[blocks];
        int filled = 0;
        for (long block = 0; block < blocks; block++) {
            means[filled] = Series.mean(
                    series, (int) (block * series.length / blocks), (int) ((block + 1) * series.length / blocks));
            filled += Double.isNaN(means[filled]) ? 0 : 1;
        }
        Interval ofBlocks = ofIndependent(Arrays.copyOf(means, filled));
        return new Interval(Series.mean(series), ofBlocks.error, ofBlocks.freedom);
    }

    public static Interval ofIndependent(double[] values) {
        double error =
                values.length < 2 ? Double.POSITIVE_INFINITY : Series.deviation(values) / Math.sqrt(values.length);
        return new Interval(Series.mean(values), error, Math.max(1, values.length - 1));
    }

    /** Returns the same mean with an independent source of error added (Satterthwaite, 1946). */
    public Interval widenedBy(Interval other) {
        double own = error * error;
        double added = other.error * other.error;
        if (!(added > 0 && Double.isFinite(own + added))) {
            return this;
        }
        double joint = (own + added) * (own + added) / (own * own / freedom + added * added / other.freedom);
        return new Interval(mean, Math.sqrt(own + added), Math.max(1, (int) joint));
    }

    /** Returns half the width of the 95% interval. */
    public double halfWidth() {
        if (freedom <= FEW_DEGREES.length) {
            return FEW_DEGREES[freedom - 1] * error;
        }
        // The Cornish-Fisher expansion of Student's t.
        double z = NORMAL;
        double first = (z * z * z + z) / 4;
        double second = (5 * Math.pow(z, 5) + 16 * z * z * z + 3 * z) / 96;
        double third = (3 * Math.pow(z, 7) + 19 * Math.pow(z, 5) + 17 * z * z * z - 15 * z) / 384;
        return (z + (first + (second + third / freedom) / freedom) / freedom) * error;
    }

    public double low() {
        return mean - halfWidth();
    }

    public double high() {
        return mean + halfWidth();
    }
}
