package org.foresolve.pareto;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DominanceTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 9})
    void equalsComparingEveryPair(int objectives) {
        Random random = new Random(objectives);
        for (int trial = 0; trial < 100; trial++) {
            int levels = 2 << (trial % 7);
            double[][] points = new double[trial < 4 ? 2500 : random.nextInt(150)][];
            Arrays.setAll(points, i -> nearPlane(random, objectives, 3 * levels));
            int[] expected = IntStream.range(0, points.length)
                    .filter(i -> IntStream.range(0, points.length)
                            .noneMatch(rival -> Dominance.covers(points[rival], points[i])
                                    && (rival < i || !Dominance.covers(points[i], points[rival]))))
                    .boxed()
                    .sorted((a, b) -> Arrays.compare(points[a], points[b]))
                    .mapToInt(i -> i)
                    .toArray();
            assertThat(Dominance.nonDominated(points)).isEqualTo(expected);
        }
    }

    @Test
    void looksPastTheLastPointKept() {
        assertThat(Dominance.nonDominated(new double[][] {{0, 1, 1}, {0, 2, 0}, {1, 1, 1}}))
                .containsExactly(0, 1);
        assertThat(Dominance.nonDominated(new double[][] {{-0.0, -1, -1}, {0, -2, 0}, {-1, -1, -1}}))
                .containsExactly(2, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void givesDecimalCostsTheFrontOfWholeOnes(int objectives) {
        Random random = new Random(objectives);
        for (int trial = 0; trial < 100; trial++) {
            double[][] whole = new double[256][objectives];
            double[][] tenths = new double[256][objectives];
            for (int item = 0; item < 8; item++) {
                int[] costs = random.ints(objectives, -7, 8).toArray();
                for (int subset = 0; subset < 256; subset++) {
                    for (int objective = 0; objective < objectives; objective++) {
                        whole[subset][objective] += (subset >> item & 1) * costs[objective];
                        tenths[subset][objective] += (subset >> item & 1) * costs[objective] / 10.0;
                    }
                }
            }
            assertThat(Dominance.nonDominated(tenths)).isEqualTo(Dominance.nonDominated(whole));
        }
    }

    @Test
    void keepsRealDifferencesInAnyUnitsAndBesideAPenalty() {
        assertThat(Dominance.nonDominated(new double[][] {{0.1 + 0.2, 1}, {0.3, 2}}))
                .containsExactly(0);
        assertThat(Dominance.nonDominated(new double[][] {{1e12 + 1, 1e-30}, {1e12, 2e-30}}))
                .containsExactly(1, 0);
        assertThat(Dominance.nonDominated(new double[][] {{1, 3}, {2, 2}, {1e30, 1}}))
                .containsExactly(0, 1, 2);
    }

    private static double[] nearPlane(Random random, int objectives, int levels) {
        double[] point =
                random.ints(objectives, -levels, levels).asDoubleStream().toArray();
        point[0] += random.nextInt(3) - Arrays.stream(point).sum();
        return point;
    }
}
