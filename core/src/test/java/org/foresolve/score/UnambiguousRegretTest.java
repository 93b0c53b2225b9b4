package org.foresolve.score;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.foresolve.loss.ReferenceProblem;
import org.foresolve.loss.Toy;
import org.foresolve.problem.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnambiguousRegretTest {
    private static final Solver ONE_OF_THREE = Toy.choose(1, 3).newSolver();

    @ParameterizedTest
    @CsvSource({"/predictedCost, /metrics/unambiguousRegret", "/tied/predictedCost, /tied/unambiguousRegret"})
    void matchesPyEpo(String predictions, String expected) {
        for (ReferenceProblem reference : ReferenceProblem.all()) {
            double[][] predicted = reference.costs(predictions);
            double[][] costs = reference.costs("/trueCost");
            double[] regrets = new double[costs.length];
            Arrays.setAll(
                    regrets,
                    i -> UnambiguousRegret.of(
                            predicted[i], costs[i], reference.problem().newSolver()));
            ReferenceProblem.assertMatches(
                    reference.toString(),
                    regrets,
                    ReferenceProblem.numbers(reference.json().at(expected)));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-7, 1, 1e9})
    void tiesAreJudgedRelativeToThePrediction(double unit) {
        double[] costs = {1e5, 3e5, 9e5};
        assertThat(UnambiguousRegret.of(new double[] {unit, 3 * unit, 9 * unit}, costs, ONE_OF_THREE))
                .isZero();
        assertThat(UnambiguousRegret.of(new double[] {unit, 1.0001 * unit, 2 * unit}, costs, ONE_OF_THREE))
                .isZero();
        assertThat(UnambiguousRegret.of(new double[] {unit, 1.0000001 * unit, 2 * unit}, costs, ONE_OF_THREE))
                .isEqualTo(2e5);
    }

    @Test
    void predictingZeroEarnsTheWorstDecision() {
        assertThat(UnambiguousRegret.of(new double[3], new double[] {0, 10, 4}, ONE_OF_THREE))
                .isEqualTo(10);
    }

    @Test
    void aProhibitiveCostIsNoTieAndHidesNone() {
        assertThat(UnambiguousRegret.of(new double[] {1, 1, 2}, new double[] {1, 5, 1e12}, ONE_OF_THREE))
                .isEqualTo(4);
        assertThat(UnambiguousRegret.of(new double[] {1, 2, 1e12}, new double[] {1, 5, 9}, ONE_OF_THREE))
                .isZero();
    }

    @Test
    void findsATieOnAGraphWithCycles() {
        double[] predicted = {3, 1, 1, 1, 1, 1};
        assertThat(UnambiguousRegret.of(
                        predicted, new double[] {1, 5, 3, 3, 5, 5}, Toy.cyclic().newSolver()))
                .isEqualTo(12);
    }
}
