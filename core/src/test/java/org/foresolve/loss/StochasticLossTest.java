package org.foresolve.loss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.foresolve.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares with closed forms for choosing one of two. With Gaussian noise, P(first) = Φ((p₂ - p₁) / (σ√2)). */
class StochasticLossTest {
    private static final Problem ONE_OF_TWO = Toy.choose(1, 2);
    private static final String MANY = " samples=100000";
    private static final double SLOPE_AT_A_TIE = -0.2821;
    private static final double PHI_OF_HALF_ROOT_TWO = 0.76025;

    @ParameterizedTest
    @CsvSource({"1000, 1, 0.05", "100000, 1, 0.005", "100000, 2, 0.003"})
    void theGradientOfTheMeanDecisionDoesNotGrowWithTheDraws(int draws, double sigma, double tolerance) {
        String words = "dpo task-loss=regret sigma=" + sigma + " samples=" + draws;
        Toy.Answer answer = Toy.evaluate(words, ONE_OF_TWO, new double[] {0, 0}, 1, 0);
        assertThat(answer.value()).isCloseTo(0.5, within(tolerance));
        assertThat(answer.gradient())
                .containsExactly(new double[] {SLOPE_AT_A_TIE / sigma, -SLOPE_AT_A_TIE / sigma}, within(tolerance));
    }

    @Test
    void theBaselineLeavesTwoDrawsUnbiased() {
        Loss loss = Toy.loss("dpo task-loss=regret sigma=1 samples=2", ONE_OF_TWO, 3);
        Target target = Target.optimum(new double[] {1, 0}, ONE_OF_TWO.newSolver());
        double mean = IntStream.range(0, 20_000)
                .mapToDouble(run ->
                        Toy.evaluate(loss, ONE_OF_TWO, new double[2], target).gradient()[0])
                .average()
                .orElseThrow();
        assertThat(mean).isCloseTo(SLOPE_AT_A_TIE, within(0.015));
    }

    @Test
    void multiplicativeNoiseActsOnTheLogarithms() {
        Toy.Answer answer =
                Toy.evaluate("dpo-mul task-loss=regret sigma=1" + MANY, ONE_OF_TWO, new double[] {2, 2}, 1, 0);
        assertThat(answer.gradient())
                .containsExactly(new double[] {SLOPE_AT_A_TIE / 2, -SLOPE_AT_A_TIE / 2}, within(0.003));
    }

    @Test
    void multiplicativeNoiseKeepsTheMean() {
        Toy.Answer answer = Toy.evaluate("pfyl-mul sigma=1" + MANY, Toy.choose(2, 2), new double[] {2, 0}, 1, 1);
        assertThat(2 - answer.value()).isCloseTo(2, within(0.03));
    }

    @ParameterizedTest
    @CsvSource({"dpo-mul, 0, 1", "dpo-mul, 0, 0", "dpo-mul, 1e-300, -1e-300", "pfyl-mul, 0, 1", "aimle, 0, 0"})
    void aPredictionOfZeroGivesAFiniteGradient(String name, double first, double second) {
        Toy.Answer answer = Toy.evaluate(name, ONE_OF_TWO, new double[] {first, second}, 1, 0);
        assertThat(Vectors.dot(answer.gradient(), answer.gradient())).isFinite();
    }

    @Test
    void fenchelYoungMatchesTheMeanOfTheLesserOfTwoNormals() {
        Toy.Answer answer = Toy.evaluate("pfyl sigma=1" + MANY, ONE_OF_TWO, new double[] {0, 1}, 1, 0);
        // Clark (1961): the mean is Φ(-1/√2) - √2 φ(1/√2).
        assertThat(answer.value()).isCloseTo(1 + 0.19964, within(0.01));
        assertThat(answer.gradient())
                .containsExactly(new double[] {-PHI_OF_HALF_ROOT_TWO, PHI_OF_HALF_ROOT_TWO}, within(0.005));
    }

    @Test
    void multiplicativeFenchelYoungMatchesTheMeanOfTheLesserOfTwoLogNormals() {
        Toy.Answer answer = Toy.evaluate("pfyl-mul sigma=1" + MANY, ONE_OF_TWO, new double[] {2, 2}, 1, 0);
        // Margrabe (1978): each factor contributes Φ(-σ/√2).
        double share = 1 - PHI_OF_HALF_ROOT_TWO;
        assertThat(answer.value()).isCloseTo(2 - 4 * share, within(0.01));
        assertThat(answer.gradient()).containsExactly(new double[] {-share, 1 - share}, within(0.005));
    }

    // The difference of two Gumbel draws is logistic, and ten exponential terms come within 0.006 of that.
    @ParameterizedTest
    @CsvSource({"imle lambda=1 sides=1, 1", "imle lambda=1 sides=2, 1", "aimle alpha=0.5, 1.41421"})
    void implicitMleMatchesTheLogisticCurve(String words, double step) {
        Toy.Answer answer =
                Toy.evaluate(words + " kappa=1 sigma=1 task-loss=regret" + MANY, ONE_OF_TWO, new double[] {2, 2}, 1, 0);
        double slope = (1 / (1 + Math.exp(step)) - 0.5) / step;
        assertThat(answer.gradient()).containsExactly(new double[] {slope, -slope}, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 5, 20})
    void theSumOfGammasHasItsMoments(double kappa) {
        double[] quantiles = Noise.sumOfGamma(kappa);
        double mean = Arrays.stream(quantiles).average().orElseThrow();
        double variance = Vectors.dot(quantiles, quantiles) / quantiles.length - mean * mean;
        double harmonic = IntStream.rangeClosed(1, 10).mapToDouble(i -> 1.0 / i).sum();
        double squares =
                IntStream.rangeClosed(1, 10).mapToDouble(i -> 1.0 / i / i).sum();
        assertThat(mean).isCloseTo((harmonic - Math.log(10)) / kappa, within(3e-4));
        assertThat(variance).isCloseTo(squares / kappa, withinPercentage(1.5));
    }

    @Test
    void theAdaptiveStepGrowsWhileGradientsAreSparseAndIsResumed() {
        Problem problem = Toy.choose(1, 3);
        Loss loss = Toy.loss("aimle alpha=1", problem, 1);
        double[] predicted = {0, 0, 1000};
        Target target = Target.optimum(new double[] {1, 0, 2}, problem.newSolver());
        Toy.evaluate(loss, problem, predicted, target);
        Loss resumed = Toy.loss("aimle alpha=1", problem, 2);
        resumed.restore(loss.state());
        Toy.evaluate(resumed, problem, predicted, target);
        assertThat(resumed.state().number("alpha")).isCloseTo(1.002, within(1e-12));
        assertThat(resumed.state().number("density")).isCloseTo(0.81 + 0.19 * 2 / 3, within(1e-12));
    }
}
