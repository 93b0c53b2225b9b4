package org.foresolve.milp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.Sum;
import org.foresolve.milp.model.Variable;
import org.foresolve.pareto.Decision;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.task.Norm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobustTest {
    // Share out 7 units between two variables that cost the same, the second of which is twice as uncertain.
    @ParameterizedTest
    @CsvSource({
        "false, L2, 5.6, 6.260990337",
        "false, L1, 4.666666667, 4.666666667",
        "false, LINF, 7, 7",
        "true, L2, 6, 6.324555320",
        "true, L1, 5, 5",
        "true, LINF, 7, 7"
    })
    void robustOptimaHaveTheirClosedForms(boolean integer, Norm norm, double first, double exposure) {
        Milp problem = Milp.of(LinearModel.builder()
                .add(new Variable("x", 0, 7, integer))
                .add(new Variable("y", 0, 7, integer))
                .equalTo("all", Sum.of("x", "y"), 7)
                .build());
        double[] costs = {10, 10};

        try (Game game = Uncertainty.of(new Ball(norm, 1, new double[] {1, 2})).newGame(problem)) {
            Decision robust = game.minimize(new double[][] {costs}, new double[] {1});

            assertThat(robust.value(0)).isCloseTo(first, within(0.01));
            assertThat(game.worstCase(0, costs, robust)).isCloseTo(70 + exposure, within(1e-5));
        }
    }
}
