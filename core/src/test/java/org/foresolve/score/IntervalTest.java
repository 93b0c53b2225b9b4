package org.foresolve.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
    @ParameterizedTest
    @CsvSource({"1,12.706", "4,2.776", "6,2.447", "9,2.262", "29,2.045"})
    void usesStudentsPublishedQuantiles(int freedom, double quantile) {
        assertThat(new Interval(0, 1, freedom).halfWidth()).isCloseTo(quantile, within(0.003));
    }

    @Test
    void coversTheMeanOfASeriesWhoseNeighboursAreAlike() {
        Random random = new Random(3);
        int covered = 0;
        for (int trial = 0; trial < 1000; trial++) {
            double[] series = new double[400];
            for (int i = 1; i < series.length; i++) {
                series[i] = 0.6 * series[i - 1] + random.nextGaussian();
            }
            Interval interval = Interval.of(series);
            covered += interval.low() < 0 && 0 < interval.high() ? 1 : 0;
        }
        assertThat(covered).isBetween(910, 970);
    }
}
