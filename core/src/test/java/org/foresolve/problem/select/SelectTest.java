package org.foresolve.problem.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.foresolve.pareto.Decision;
import org.foresolve.support.InputException;
import org.junit.jupiter.api.Test;

class SelectTest {
    private final Select two = new Select(List.of("a", "b", "c", "d"), 2);

    @Test
    void takesTheCheapestAndOfEqualOnesTheFirst() {
        SplittableRandom random = new SplittableRandom(1);
        double[] costs = random.ints(10_000, -500, 500).asDoubleStream().toArray();
        List<String> names =
                IntStream.range(0, costs.length).mapToObj(Integer::toString).toList();
        int[] cheapest = IntStream.range(0, costs.length)
                .boxed()
                .sorted(Comparator.comparingDouble(item -> costs[item]))
                .limit(1000)
                .mapToInt(item -> item)
                .toArray();
        assertThat(solve(new Select(names, 1000), costs)).isEqualTo(Decision.choosing(cheapest));
    }

    @Test
    void changesLeaveTheOriginalAloneAndSurviveStorage() {
        Select changed = two.with(Map.of("count", "3.0")).without(BitSet.valueOf(new long[] {0b1}));
        assertThat(solve(Select.from(changed.toFields()), 1, 2, 3, 4)).isEqualTo(Decision.choosing(1, 2, 3));
        assertThat(solve(two, 1, 2, 3, 4)).isEqualTo(Decision.choosing(0, 1));
    }

    @Test
    void badInputIsNamed() {
        assertThatThrownBy(() -> two.with(Map.of("count", "1.5"))).hasMessageContaining("whole number");
        assertThatThrownBy(() -> two.with(Map.of("cont", "1"))).hasMessageContaining("Did you mean 'count'?");
        assertThatThrownBy(() -> two.without(BitSet.valueOf(new long[] {0b111})))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("1 of 4 items are available");
    }

    private static Decision solve(Select select, double... costs) {
        double[] decision = new double[costs.length];
        select.newSolver().minimize(costs, decision);
        return Decision.of(decision);
    }
}
