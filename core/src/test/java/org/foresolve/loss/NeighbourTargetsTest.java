package org.foresolve.loss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.support.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighbourTargetsTest {
    static List<float[]> floats(double[][] rows) {
        List<float[]> floats = new ArrayList<>();
        for (double[] row : rows) {
            float[] narrowed = new float[row.length];
            IntStream.range(0, row.length).forEach(i -> narrowed[i] = (float) row[i]);
            floats.add(narrowed);
        }
        return floats;
    }

    @ParameterizedTest
    @CsvSource({"40, 0, false", "3000, 1, true", "3000, 4, true", "2000, 30, false", "30000, 5, false"})
    void findsTheNeighboursThatAFullSearchFinds(int count, int dimensions, boolean isRounded) {
        double[][] points = Toy.gaussians(count, count, dimensions, 0);
        if (isRounded) {
            Stream.of(points).forEach(point -> Arrays.setAll(point, axis -> Math.rint(2 * point[axis])));
        }
        KdTree tree = new KdTree(floats(points));
        for (int point = 0; point < count; point += count / 10) {
            assertThat(tree.nearest(point, 7)).containsExactly(nearest(points, point, 7));
        }
    }

    @Test
    void aSearchThatIsCutShortFindsNeighboursNearlyAsClose() {
        double[][] points = Toy.gaussians(1, 5 * KdTree.ALWAYS_EXACT, 40, 0);
        KdTree tree = new KdTree(floats(points));
        double ratios = 0;
        for (int point = 0; point < 10; point++) {
            ratios += distance(points[point], points[tree.nearest(point, 5)[4]])
                    / distance(points[point], points[nearest(points, point, 5)[4]]);
        }
        assertThat(ratios / 10).isBetween(1.0, 1.2);
    }

    @Test
    void blendsEachObjectiveByItself() {
        List<float[]> features = floats(new double[][] {{0}, {1}, {3}, {9}});
        List<double[][]> costs = IntStream.range(0, 4)
                .mapToObj(i -> new double[][] {{4 * i}, {-400 * i}})
                .toList();
        NeighbourTargets targets = new NeighbourTargets(features, costs, 2, 0.5, new Workers(2));
        assertThat(targets.costs(0)).isDeepEqualTo(new double[][] {{3}, {-300}});
        assertThat(targets.blends(3)).containsExactly(new double[][] {{10}, {-1000}}, new double[][] {{8}, {-800}});
        assertThatThrownBy(() -> new NeighbourTargets(features, costs, 4, 0.5, Workers.NONE))
                .hasMessageContaining("less than the 4 training instances, but is 4");
        assertThatThrownBy(() -> new NeighbourTargets(features, costs, 2, 1.5, Workers.NONE))
                .hasMessageContaining("from 0 to 1, but is 1.5");
    }

    private static int[] nearest(double[][] points, int self, int count) {
        double[] distances = Stream.of(points)
                .mapToDouble(point -> distance(point, points[self]))
                .toArray();
        return IntStream.range(0, points.length)
                .filter(other -> other != self)
                .boxed()
                .sorted(Comparator.comparingDouble(other -> distances[other]))
                .limit(count)
                .mapToInt(other -> other)
                .toArray();
    }

    private static double distance(double[] from, double[] to) {
        double[] offsets = to.clone();
        Vectors.add(offsets, -1, from);
        return Math.sqrt(Vectors.dot(offsets, offsets));
    }
}
