package org.foresolve.problem.knapsack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.problem.knapsack.Examples.knapsack;
import static org.foresolve.problem.knapsack.Examples.names;
import static org.foresolve.problem.knapsack.Examples.solve;
import static org.foresolve.problem.knapsack.Examples.table;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KnapsackTest {
    private final Knapsack bag = new Knapsack(
            List.of("tent", "stove", "rope"),
            List.of("weight", "volume"),
            new double[][] {{3, 2, 1}, {2, 2, 2}},
            new double[] {4, 4});

    @Test
    void aLoadEqualToTheCapacityFitsAndNoMore() {
        double[][] weights = {{0.1, 0.2}};
        assertThat(solve(knapsack(weights, 0.3).newSolver(), -1, -2)).isEqualTo(Decision.choosing(0, 1));
        assertThat(solve(knapsack(weights, Math.nextDown(0.3)).newSolver(), -1, -2))
                .isEqualTo(Decision.choosing(1));
    }

    @Test
    void aHugeItemTakesNoDigitsFromTheOthers() {
        Knapsack knapsack = knapsack(new double[][] {{1e-9, 2e-9, 1e300, 1.5e-9}}, 3e-9);
        assertThat(solve(knapsack.newSolver(), -2, -3, -9, -2.5)).isEqualTo(Decision.choosing(0, 1));
    }

    @Test
    void aHugeCostTakesNoDigitsFromTheOthers() {
        Front front = bag.newFrontSolver(FrontLimits.DEFAULT).front(new double[][] {{1e30, -1, -2}, {1e30, -1, 1}});
        assertThat(front.points()).isDeepEqualTo(new double[][] {{-3, 0}, {-1, -1}});
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 200})
    void theUnitOfTheCostsDoesNotMatter(int items) {
        SplittableRandom random = new SplittableRandom(items);
        Solver solver = knapsack(table(2, items, item -> random.nextDouble()), items / 8.0, items / 8.0)
                .newSolver();
        double[] costs = table(1, items, item -> random.nextGaussian())[0];
        for (double unit : new double[] {1e-200, 1e-7, 1e9, 1e200}) {
            assertThat(solve(solver, table(1, items, item -> unit * costs[item])[0]))
                    .isEqualTo(solve(solver, costs));
        }
        assertThat(solve(solver, new double[items])).isEqualTo(Decision.choosing());
    }

    @Test
    void withoutConstraintsEveryGainIsTaken() {
        Knapsack free = new Knapsack(names(3), List.of(), new double[0][], new double[0]);
        assertThat(solve(free.newSolver(), -1, 1, -2)).isEqualTo(Decision.choosing(0, 2));
    }

    @Test
    void changesLeaveTheOriginalAloneAndSurviveStorage() {
        Knapsack changed = bag.with(Map.of("weight", " 5 ")).without(BitSet.valueOf(new long[] {0b100}));
        Knapsack restored = Knapsack.from(changed.toFields());
        assertThat(restored.variables()).isEqualTo(bag.variables());
        assertThat(solve(restored.newSolver(), -5, -1, -4)).isEqualTo(Decision.choosing(0, 1));
        assertThat(solve(bag.newSolver(), -5, -1, -4)).isEqualTo(Decision.choosing(0, 2));
    }

    @Test
    void badInputIsNamed() {
        assertThatThrownBy(() -> bag.with(Map.of("wieght", "3"))).hasMessageContaining("Did you mean 'weight'?");
        assertThatThrownBy(() -> bag.with(Map.of("volume", "big"))).hasMessageContaining("'volume' is 'big'");
        assertThatThrownBy(() -> bag.with(Map.of("volume", "-1"))).hasMessageContaining("0 or more");
        assertThatThrownBy(() -> knapsack(new double[][] {{1, Double.NaN}}, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'n1' has NaN for 'n0'");
    }
}
