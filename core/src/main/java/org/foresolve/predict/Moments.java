package org.foresolve.predict;

/**
 * The mean of a quantity for each row or variable, and its spread around those means.
 *
 * @param means each one's own mean; the grand mean where nothing was seen
 * @param centres those means, drawn toward the grand mean as far as their differences could be noise
 * @param varies whether each one took, or may take, more than one value
 * @param spread the pooled standard deviation of those that vary; 0 if none does
 */
record Moments(double[] means, double[] centres, boolean[] varies, double spread) {
    /** Gathers values one by one (Welford, 1962). */
    static final class Gatherer {
        private final int[] counts;
        private final double[] means;
        private final double[] squares;

        Gatherer(int size) {
            counts = new int[size];
            means = new double[size];
            squares = new double[size];
        }

        /** Adds a value, unless it is NaN. */
        void add(int index, double value) {
            if (!Double.isNaN(value)) {
                double step = value - means[index];
                means[index] += step / ++counts[index];
                squares[index] += step * (value - means[index]);
            }
        }

        Moments finish() {
            boolean[] varies = new boolean[counts.length];
            double total = 0;
            double count = 0;
            double pooledSquares = 0;
            double pooledCount = 0;
            for (int i = 0; i < counts.length; i++) {
                varies[i] = squares[i] > 0 || counts[i] < 2;
                total += counts[i] * means[i];
                count += counts[i];
                pooledSquares += squares[i];
                pooledCount += squares[i] > 0 ? counts[i] : 0;
            }
            double grandMean = count == 0 ? 0 : total / count;
            double within = pooledCount == 0 ? 0 : pooledSquares / pooledCount;
            double between = 0;
            for (int i = 0; i < counts.length; i++) {
                means[i] = counts[i] == 0 ? grandMean : means[i];
                between += (means[i] - grandMean) * (means[i] - grandMean) / counts.length;
            }
            double[] centres = means.clone();
            for (int i = 0; i < counts.length; i++) {
                if (squares[i] > 0 && between > 0) {
                    centres[i] += (grandMean - means[i]) * Math.min(1, within / counts[i] / between);
                }
            }
            return new Moments(means, centres, varies, Math.sqrt(within));
        }
    }
}
