package org.foresolve.pareto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HypervolumeTest {
    @Test
    void matchesPublishedValues() {
        Map<String, List<Map<String, String>>> files = new HashMap<>();
        List<Map<String, String>> cases = SharedData.rows("hypervolume/expected.csv");
        for (Map<String, String> expected : cases) {
            double[] reference = numbers(
                    Stream.of(expected.getOrDefault("reference_point", "").split(" ")));
            double[][] points = files.computeIfAbsent("hypervolume/" + expected.get("file"), SharedData::rows).stream()
                    .filter(row -> Objects.equals(row.get("set"), expected.get("set")))
                    .map(row -> numbers(row.values().stream().skip(1)))
                    .toArray(double[][]::new);
            assertThat(Hypervolume.of(points, reference))
                    .as(expected.toString())
                    .isCloseTo(Double.parseDouble(expected.get("hypervolume")), withinPercentage(1e-8));
        }
        assertThat(cases).hasSize(91);
    }

    @ParameterizedTest
    @CsvSource({"1, 9", "2, 30", "3, 12", "4, 7", "5, 5", "6, 4", "8, 3"})
    void countsTheCellsOfALattice(int axes, int side) {
        Random random = new Random(axes);
        double[] reference = new double[axes];
        Arrays.fill(reference, side - 2);
        for (int trial = 0; trial < 60; trial++) {
            double[][] points = new double[1 + random.nextInt(trial % 4 == 0 ? 400 : 20)][];
            Arrays.setAll(points, i -> latticePoint(random, axes, side));
            double[][] before = Stream.of(points).map(double[]::clone).toArray(double[][]::new);
            int last = points.length - 1;
            double all = cells(points, points.length, axes, side);
            double others = cells(points, last, axes, side);
            assertThat(Hypervolume.of(points, reference)).isEqualTo(all);
            assertThat(Hypervolume.of(points, last, reference)).isEqualTo(others);
            assertThat(points).isDeepEqualTo(before);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 6})
    void sumsALongStaircase(int axes) {
        int steps = 30_000;
        double[][] points = new double[steps][axes];
        double[] reference = new double[axes];
        Arrays.fill(reference, 1);
        for (int moving = 0; moving + 1 < axes; moving++) {
            for (int step = 0; step < steps; step++) {
                Arrays.fill(points[step], 0);
                points[step][moving] = (double) step / steps;
                points[step][moving + 1] = (steps - 1.0 - step) / steps;
            }
            assertThat(Hypervolume.of(points, reference)).isCloseTo(0.5 + 0.5 / steps, within(1e-12));
        }
    }

    @Test
    void doesNotNormaliseAFrontByItsOwnBounds() {
        double[] reference = {10, 10};
        assertThat(Hypervolume.of(new double[][] {{1, 3}, {2, 2}, {3, 1}}, reference))
                .isEqualTo(78);
        assertThat(Hypervolume.of(new double[][] {{1, 9}, {2, 3}, {9, 1}}, reference))
                .isEqualTo(59);
        assertThat(Hypervolume.of(new double[][] {{2, 3}}, new double[] {4, 4})).isEqualTo(2);
    }

    /** Returns a point from -2 up to the reference, most often away from the best corner. */
    private static double[] latticePoint(Random random, int axes, int side) {
        int[] point;
        do {
            point = random.ints(axes, 0, side + 1).toArray();
        } while (Arrays.stream(point).sum() < axes * (side - 1) / 2);
        return Arrays.stream(point).mapToDouble(x -> x - 2).toArray();
    }

    private static int cells(double[][] points, int count, int axes, int side) {
        int covered = 0;
        double[] cell = new double[axes];
        for (int code = 0; code < Math.pow(side, axes); code++) {
            for (int axis = 0, rest = code; axis < axes; axis++, rest /= side) {
                cell[axis] = rest % side - 2;
            }
            int point = 0;
            while (point < count && !Dominance.covers(points[point], cell)) {
                point++;
            }
            covered += point < count ? 1 : 0;
        }
        return covered;
    }

    private static double[] numbers(Stream<String> texts) {
        return texts.mapToDouble(Double::parseDouble).toArray();
    }
}
