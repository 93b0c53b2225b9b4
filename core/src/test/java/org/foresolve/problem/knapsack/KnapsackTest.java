package org.foresolve.problem.knapsack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.foresolve.problem.FrontLimits;
import org.junit.jupiter.api.Test;

class KnapsackTest {
    @Test
    void aLoadEqualToTheCapacityFits() {
        Knapsack knapsack =
                new Knapsack(List.of("a", "b"), List.of("weight"), new double[][] {{0.1, 0.2}}, new double[] {0.3});
        double[] decision = new double[2];
        knapsack.newSolver().minimize(new double[] {-1, -1}, decision);
        assertThat(decision).containsExactly(1, 1);
        assertThat(knapsack.newFrontSolver(FrontLimits.DEFAULT)
                        .front(new double[][] {{-1, -1}, {-1, 2}})
                        .size())
                .isEqualTo(2);
    }
}
