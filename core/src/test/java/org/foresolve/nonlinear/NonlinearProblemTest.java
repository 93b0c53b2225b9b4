package org.foresolve.nonlinear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.Randomness;
import org.foresolve.task.Norm;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NonlinearProblemTest {
    private static final double STEP = 1e-5;

    private final Randomness random = new Randomness(6);

    static List<String> types() {
        return List.of(Newsvendor.TYPE, Portfolio.TYPE, BudgetAllocation.TYPE);
    }

    @ParameterizedTest
    @MethodSource("types")
    void theSolverBeatsAGridOfDecisions(String type) {
        for (int trial = 0; trial < 20; trial++) {
            Trio trio = Trio.draw(type, random);
            double[] best = trio.solve(trio.labels());
            double optimum = trio.problem().value(trio.labels(), best);

            assertThat(Arrays.stream(best).min().orElseThrow()).isNotNegative();
            assertThat(trio.decisions(40)).allMatch(any -> trio.problem().value(trio.labels(), any) > optimum - 1e-10);
            if (!type.equals(Newsvendor.TYPE)) {
                assertThat(Arrays.stream(best).sum()).isCloseTo(trio.total(), within(1e-12));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("types")
    void gradientsEqualFiniteDifferences(String type) {
        for (int trial = 0; trial < 20; trial++) {
            Trio trio = Trio.draw(type, random);
            NonlinearProblem problem = trio.problem();
            double[] decision = Trio.three(random, 1, 6);
            double[] gradient = new double[3];

            problem.decisionGradient(trio.labels(), decision, gradient);
            assertThat(gradient)
                    .containsExactly(differences(decision, at -> problem.value(trio.labels(), at)), within(1e-6));
            problem.labelGradient(trio.labels(), decision, gradient);
            assertThat(gradient)
                    .containsExactly(differences(trio.labels(), at -> problem.value(at, decision)), within(1e-6));
        }
    }

    @ParameterizedTest
    @MethodSource("types")
    void theGradientThroughTheSolverEqualsFiniteDifferences(String type) {
        for (int trial = 0; trial < 20; trial++) {
            Trio trio = Trio.draw(type, random);
            double[] incoming = Trio.three(random, -1e-4, 1e-4);
            double[] expected =
                    differences(trio.labels(), at -> Decision.of(trio.solve(at)).dot(incoming));
            double[] gradient = new double[3];

            trio.problem().pullBack(trio.labels(), trio.solve(trio.labels()), incoming, gradient);

            assertThat(gradient).containsExactly(expected, within(1e-9 + 0.01 * Trio.length(Norm.L2, expected)));
        }
    }

    @Test
    void theGradientSeesAnAssetThatIsNearlyHeld() {
        Portfolio portfolio = new Portfolio(List.of("held", "next"), new double[][] {{1, 0}, {0, 1}}, 1);
        double[] gradient = new double[2];

        portfolio.pullBack(new double[] {0, 1.01}, new double[] {1, 0}, new double[] {0, -1}, gradient);

        assertThat(gradient[1]).isPositive();
    }

    @Test
    void separateAudiencesGetEqualMarginalReach() {
        BudgetAllocation problem = new BudgetAllocation(
                List.of("radio", "post"), 4, new double[] {400, 100}, new double[][] {{1, 0}, {0, 1}});
        double[] spends = new double[2];

        problem.newSolver().minimize(new double[] {-0.5, -0.5}, spends);

        assertThat(spends).containsExactly(new double[] {3, 1}, within(1e-8));
        assertThat(problem.value(new double[] {-0.5, -0.5}, spends)).isCloseTo(-(350 + 50), within(1e-8));
    }

    @Test
    void predictionsPastZeroAndOneStillGiveAnAllocation() {
        Trio trio = Trio.draw(BudgetAllocation.TYPE, random);

        for (double[] labels : new double[][] {{1, 1, 1}, {-2, 0.5, -0.1}, {-1, -1, -1}}) {
            assertThat(Arrays.stream(trio.solve(labels)).sum()).isCloseTo(10, within(1e-9));
        }
    }

    @Test
    void problemsSurviveStorage() {
        Map<String, Function<Fields, Problem>> restorers = Map.of(
                Newsvendor.TYPE,
                Newsvendor::from,
                Portfolio.TYPE,
                Portfolio::from,
                BudgetAllocation.TYPE,
                BudgetAllocation::from);

        restorers.forEach((type, restorer) -> {
            Problem problem = Trio.draw(type, random).problem();
            assertThat(restorer.apply(problem.toFields()))
                    .usingRecursiveComparison()
                    .isEqualTo(problem);
        });
    }

    @Test
    void refusesObjectivesThatMakeNoSense() {
        assertThatThrownBy(() -> Task.of(Trio.draw(Newsvendor.TYPE, random).problem(), Objective.max("demand")))
                .hasMessageContaining("Give 'demand' the sense min");
        assertThatThrownBy(
                        () -> Task.of(Trio.draw(BudgetAllocation.TYPE, random).problem(), Objective.min("reach")))
                .hasMessageContaining("Give 'reach' the sense max");
        assertThatThrownBy(() ->
                        Task.of(Trio.draw(Portfolio.TYPE, random).problem(), Objective.max("a"), Objective.max("b")))
                .hasMessageContaining("has one objective");
    }

    @Test
    void refusesWhatIsNoCovariance() {
        List<String> assets = List.of("a", "b");

        assertThatThrownBy(() -> new Portfolio(assets, new double[][] {{1, 2}, {2, 1}}, 1))
                .hasMessageContaining("negative variance");
        assertThatThrownBy(() -> new Portfolio(assets, new double[][] {{1, 0.5}, {0, 1}}, 1))
                .hasMessageContaining("Make them equal");
        assertThatCode(() -> new Portfolio(assets, new double[][] {{0, 0}, {0, 1}}, 1))
                .doesNotThrowAnyException();
    }

    private static double[] differences(double[] point, ToDoubleFunction<double[]> function) {
        double[] gradient = new double[point.length];
        for (int i = 0; i < point.length; i++) {
            double[] probe = point.clone();
            probe[i] += STEP;
            double above = function.applyAsDouble(probe);
            probe[i] -= 2 * STEP;
            gradient[i] = (above - function.applyAsDouble(probe)) / (2 * STEP);
        }
        return gradient;
    }
}
