package org.foresolve.io.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumeralTest {
    private static double parse(String text, char mark) {
        return Numeral.parse(text.toCharArray(), 0, text.length(), mark);
    }

    @Test
    void roundsEveryLengthAsTheJdkDoes() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 200_000; trial++) {
            BigDecimal number = BigDecimal.valueOf(random.nextLong() >> random.nextInt(16), random.nextInt(26));
            String text = number.toPlainString() + (trial % 4 == 0 ? "e-0" + random.nextInt(10) : "");
            if (parse(text, '.') != Double.parseDouble(text)) {
                assertThat(parse(text, '.')).as(text).isEqualTo(Double.parseDouble(text));
            }
        }
    }

    @Test
    void roundsNumbersNearHalfwayAndNearPowersOfTwo() {
        SplittableRandom random = new SplittableRandom(2);
        for (int trial = 0; trial < 20_000; trial++) {
            double below = trial % 2 == 0
                    ? random.nextDouble(1000)
                    : Math.scalb(1 - random.nextInt(-8, 8) * Math.ulp(0.5), random.nextInt(-8, 58));
            BigDecimal halfway = new BigDecimal(below).add(new BigDecimal(Math.ulp(below) / 2));
            String text = halfway.round(new MathContext(random.nextInt(16, 20))).toPlainString();
            assertThat(parse(text, '.')).as(text).isEqualTo(Double.parseDouble(text));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,234.5  | . | 1234.5
            1.234,5  | , | 1234.5
            1 234,5  | , | 1234.5
            (12.5)   | . | -12.5
            −3       | . | -3
            $1,200   | . | 1200
            12,5 €   | , | 12.5
            7.5%     | . | 0.075
            1.5E+03  | . | 1500
            -2,5e-01 | , | -0.25
            .5       | . | 0.5
            1,23     | . | NaN
            0,123    | . | NaN
            1.2.3    | . | NaN
            1e       | . | NaN
            e-05     | . | NaN
            -        | . | NaN
            12f      | . | NaN
            0x10     | . | NaN
            """)
    void readsWhatSpreadsheetsWrite(String text, char mark, double expected) {
        assertThat(Double.valueOf(parse(text, mark))).isEqualTo(Double.valueOf(expected));
    }
}
