package org.foresolve.study;

import org.foresolve.score.Series;

/**
 * One cell of an experiment's results. Figures are fractions.
 *
 * @param table which of the experiment's tables it is in
 * @param row its row, usually a method
 * @param column its column, usually a study and a setting
 * @param bySeed what each seed gave
 * @param published the paper's mean; NaN if it has none
 * @param publishedDeviation the paper's standard deviation; NaN if it has none
 */
public record Finding(
        String table, String row, String column, double[] bySeed, double published, double publishedDeviation) {
    public static Finding of(String table, String row, String column, double[] bySeed) {
        return new Finding(table, row, column, bySeed, Double.NaN, Double.NaN);
    }

    public double mean() {
        return Series.mean(bySeed);
    }

    public double deviation() {
        return Series.deviation(bySeed);
    }
}
