package org.foresolve.nonlinear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.Randomness;
import org.foresolve.task.Norm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class NonlinearGameTest {
    private static final double[] ALONE = {1};

    private final Randomness random = new Randomness(5);

    static Stream<Arguments> typesAndNorms() {
        return Stream.of(Newsvendor.TYPE, Portfolio.TYPE, BudgetAllocation.TYPE)
                .flatMap(type -> Stream.of(Norm.values()).map(norm -> Arguments.of(type, norm)));
    }

    @ParameterizedTest
    @MethodSource("typesAndNorms")
    void theReplyIsInTheBallAndBeatsAGridOfMoves(String type, Norm norm) {
        for (int trial = 0; trial < 15; trial++) {
            Trio trio = Trio.draw(type, random);
            List<double[]> decisions = trio.decisions(20);
            double[] decision = decisions.get(random.nextInt(decisions.size()));
            double highest = trio.movedLabels(norm).stream()
                    .mapToDouble(labels -> trio.problem().value(labels, decision))
                    .max()
                    .orElseThrow();
            double[] moved = new double[3];

            game(trio, norm).reply(0, trio.labels(), decision, moved);

            assertThat(trio.problem().value(moved, decision)).isGreaterThan(highest - 1e-4);
            Arrays.setAll(moved, i -> (moved[i] - trio.labels()[i]) / trio.scale()[i]);
            assertThat(Trio.length(norm, moved)).isLessThan(1 + 1e-9);
        }
    }

    @ParameterizedTest
    @MethodSource("typesAndNorms")
    void theOptimumBeatsAGridOfDecisionsAndTheBoundHolds(String type, Norm norm) {
        for (int trial = 0; trial < 8; trial++) {
            Trio trio = Trio.draw(type, random);
            Game game = game(trio, norm);
            double[] labels = trio.labels();
            double nominalOptimum = trio.problem().value(labels, trio.solve(labels));

            double optimum =
                    game.front(new double[][] {labels}, FrontLimits.DEFAULT).points()[0][0];

            double tolerance = game.isExact() ? 1e-8 : 2e-3 * (optimum - nominalOptimum);
            double bound = game.lipschitz(0, labels) + 1e-9;
            for (double[] decision : trio.decisions(48)) {
                double regret = game.worstCase(0, labels, Decision.of(decision)) - optimum;
                assertThat(regret)
                        .isBetween(-tolerance, trio.problem().value(labels, decision) - nominalOptimum + bound);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void oneProductMeetsTheClosedForm(Norm norm) {
        Newsvendor newsvendor = new Newsvendor(List.of("bread"), new double[] {4}, new double[] {1});
        Game game = newsvendor.newGame(new Ball(norm, 5, new double[] {2}));

        Front front = game.front(new double[][] {{100}}, FrontLimits.DEFAULT);

        assertThat(front.decisions().get(0).value(0)).isCloseTo(100 + 10.0 * (4 - 1) / (4 + 1), within(1e-12));
        assertThat(front.points()[0][0]).isCloseTo(2 * 10.0 * 4 * 1 / (4 + 1), within(1e-12));
        assertThat(front.exact()).isTrue();
    }

    @Test
    void eachProductMeetsTheClosedFormUnderLinfAndNoOrderIsNegative() {
        Newsvendor newsvendor = new Newsvendor(Trio.NAMES, new double[] {9, 1, 1}, new double[] {1, 3, 3});
        Game game = newsvendor.newGame(new Ball(Norm.LINF, 2, new double[] {5, 4, 4}));
        double[] orders = new double[3];

        game.minimize(new double[][] {{50, 50, 1}}, ALONE).copyTo(orders);

        assertThat(orders).containsExactly(new double[] {58, 46, 0}, within(1e-12));
    }

    @ParameterizedTest
    @EnumSource
    void aSymmetricNewsvendorOrdersTheDemand(Norm norm) {
        Newsvendor newsvendor = new Newsvendor(Trio.NAMES, new double[] {1, 2, 3}, new double[] {1, 2, 3});
        Uncertainty uncertainty = Uncertainty.of(new Ball(norm, 2, new double[] {3, 1, 2}));
        double[] demands = {10, 20, 30};

        assertThat(uncertainty.changesNothing(newsvendor)).isTrue();
        assertThat(uncertainty.newGame(newsvendor).minimize(new double[][] {demands}, ALONE))
                .isEqualTo(Decision.of(demands));
    }

    @ParameterizedTest
    @MethodSource("typesAndNorms")
    void radiusZeroIsTheNominalProblem(String type, Norm norm) {
        Trio trio = Trio.draw(type, random);
        Game game = trio.problem().newGame(new Ball(norm, 0, trio.scale()));
        Decision nominal = Decision.of(trio.solve(trio.labels()));

        assertThat(game.minimize(new double[][] {trio.labels()}, ALONE)).isEqualTo(nominal);
        assertThat(game.worstCase(0, trio.labels(), nominal))
                .isEqualTo(trio.problem().value(0, trio.labels(), nominal));
    }

    @ParameterizedTest
    @EnumSource
    void gradientsAloneComeCloseToThePortfoliosExactGame(Norm norm) {
        for (int trial = 0; trial < 10; trial++) {
            Trio trio = Trio.draw(Portfolio.TYPE, random);
            double[][] labels = {trio.labels()};
            Game estimated = new GradientGame(trio.problem(), new Ball(norm, 1, trio.scale()));

            assertThat(estimated.front(labels, FrontLimits.DEFAULT).points()[0])
                    .containsExactly(
                            game(trio, norm).front(labels, FrontLimits.DEFAULT).points()[0], within(2e-3));
        }
    }

    private static Game game(Trio trio, Norm norm) {
        return Uncertainty.of(new Ball(norm, 1, trio.scale())).newGame(trio.problem());
    }
}
