package org.foresolve.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.Stream;
import org.foresolve.loss.Toy;
import org.foresolve.pareto.Decision;
import org.junit.jupiter.api.Test;

class SolutionPoolTest {
    @Test
    void keepsEachDecisionOnceWhetherDenseOrSparse() {
        SolutionPool pool = new SolutionPool();
        double[] dense = new double[13];
        for (int bits = 0; bits < 2 * SolutionPool.CAPACITY; bits++) {
            int mask = bits;
            Arrays.setAll(dense, variable -> (mask >> variable & 1) == 0 ? -0.0 : 1);
            pool.add(dense);
            pool.add(Decision.of(dense));
            assertThat(pool.size()).isEqualTo(Math.min(bits + 1, SolutionPool.CAPACITY));
        }
        assertThat(pool.get(5)).isEqualTo(Decision.choosing(0, 2));
    }

    @Test
    void tellsDecisionsApartByTheirValues() {
        SolutionPool pool = new SolutionPool();
        for (int first = -20; first <= 20; first++) {
            for (int second = -20; second <= 20; second++) {
                pool.add(new double[] {first / 4.0, second});
            }
        }
        assertThat(pool.size()).isEqualTo(41 * 41);
    }

    @Test
    void aScanFindsTheCheapestDecisionOfEachRow() {
        SolutionPool pool = new SolutionPool();
        Stream.of(Toy.gaussians(1, 300, 10, 0)).forEach(pool::add);
        double[][] costs = Toy.gaussians(2, 75, 10, 0);
        double[][] decisions = new double[75][10];
        new PoolScan().minimizeAll(pool, costs, decisions, 1, 75);
        assertThat(decisions[0]).containsOnly(0);
        for (int row = 1; row < 75; row++) {
            double[] own = costs[row];
            assertThat(Decision.of(decisions[row]))
                    .isEqualTo(Collections.min(
                            pool.decisions(), Comparator.comparingDouble(decision -> decision.dot(own))));
        }
    }

    @Test
    void theExponentialIsCloseEverywhere() {
        for (float price = -100; price < 100; price += 0.037f) {
            float[] weight = {price};
            PoolScan.Weighting.EXPONENTIAL.apply(weight, 1);
            assertThat((double) weight[0]).isCloseTo(Math.exp(-Math.abs(price)), within(3e-6));
        }
    }
}
