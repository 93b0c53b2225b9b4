package org.foresolve.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.junit.jupiter.api.Test;

class BenefitsTest {
    private static int pick(double[][] points, double... preference) {
        List<Decision> decisions =
                IntStream.range(0, points.length).mapToObj(Decision::choosing).toList();
        return new Benefits(Front.of(points, decisions, true))
                .closestTo(preference)
                .variable(0);
    }

    @Test
    void reachesAnUnsupportedPoint() {
        assertThat(pick(new double[][] {{0, 10}, {7, 7}, {10, 0}}, 0.5, 0.5)).isEqualTo(1);
    }

    @Test
    void favoursTheObjectiveWithMoreWeight() {
        double[][] points = {{0, 1000}, {2, 700}, {7, 200}, {10, 0}};
        assertThat(pick(points, 1, 0)).isZero();
        assertThat(pick(points, 0.75, 0.25)).isEqualTo(1);
        assertThat(pick(points, 0.25, 0.75)).isEqualTo(2);
        assertThat(pick(points, 0, 1)).isEqualTo(3);
    }

    @Test
    void takesAnObjectivesOwnOptimumAtItsCorner() {
        assertThat(pick(new double[][] {{0, 5, 9}, {1, 10, 8}, {10, 0, 10}, {9, 9, 0}}, 1, 0, 0))
                .isZero();
    }
}
