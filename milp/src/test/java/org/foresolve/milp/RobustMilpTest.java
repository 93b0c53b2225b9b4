package org.foresolve.milp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.ModelBuilder;
import org.foresolve.milp.model.Sum;
import org.foresolve.nonlinear.Portfolio;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.Randomness;
import org.foresolve.task.Norm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RobustMilpTest {
    private static final double[] ALONE = {1};

    private final Randomness random = new Randomness(7);

    /** A portfolio that does not mind risk is a linear programme, and finds its optimum in another way. */
    @ParameterizedTest
    @EnumSource
    void continuousOptimaEqualThoseOfAPortfolio(Norm norm) {
        List<String> names = IntStream.range(0, 12).mapToObj(i -> "x" + i).toList();
        ModelBuilder model = LinearModel.builder();
        names.forEach(name -> model.continuous(name, 0, 1));
        Problem milp = Milp.of(
                model.equalTo("all", Sum.of(names.toArray(new String[0])), 1).build());
        Problem portfolio = new Portfolio(names, new double[12][12], 0);
        for (int trial = 0; trial < 3; trial++) {
            Uncertainty uncertainty =
                    Uncertainty.of(new Ball(norm, 2, random.doubles(12, 0.1, 1).toArray()));
            double[] costs = random.doubles(12).toArray();

            assertThat(optimum(uncertainty, milp, costs))
                    .isCloseTo(optimum(uncertainty, portfolio, costs), within(1e-5));
        }
    }

    @ParameterizedTest
    @EnumSource
    void integerOptimaEqualBruteForce(Norm norm) {
        Problem milp = Milp.of(LinearModel.builder()
                .integer("x", -4, 9)
                .integer("y", -4, 9)
                .integer("z", -4, 9)
                .equalTo("all", Sum.of("x", "y", "z"), 7)
                .build());
        for (int trial = 0; trial < 3; trial++) {
            Ball ball = new Ball(norm, 1.5, random.doubles(3, 0.1, 1).toArray());
            double[] costs = random.doubles(3, -1, 1).toArray();
            double least = Double.POSITIVE_INFINITY;
            for (int x = -4; x <= 9; x++) {
                for (int y = Math.max(-4, -2 - x); y <= Math.min(9, 11 - x); y++) {
                    Decision decision = Decision.of(new double[] {x, y, 7 - x - y});
                    least = Math.min(least, decision.dot(costs) + 1.5 * ball.dualNorm(decision));
                }
            }

            assertThat(optimum(Uncertainty.of(ball), milp, costs)).isCloseTo(least, within(1e-5));
        }
    }

    @Test
    void exposureIsBoundedOnlyWhereTheVariablesAre() {
        Uncertainty uncertainty = Uncertainty.of(new Ball(Norm.LINF, 1, new double[] {2}));

        for (double upper : new double[] {5, Double.POSITIVE_INFINITY}) {
            try (Game game = uncertainty.newGame(
                    Milp.of(LinearModel.builder().continuous("x", -3, upper).build()))) {
                assertThat(game.lipschitz(0, ALONE)).isEqualTo(2 * upper);
            }
        }
    }

    private static double optimum(Uncertainty uncertainty, Problem problem, double[] costs) {
        try (Game game = uncertainty.newGame(problem)) {
            return game.worstCase(0, costs, game.minimize(new double[][] {costs}, ALONE));
        }
    }
}
