package org.foresolve.milp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.milp.Fixtures.assertCovers;
import static org.foresolve.milp.Fixtures.assertSamePoints;
import static org.foresolve.milp.Fixtures.front;
import static org.foresolve.milp.Fixtures.solve;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.ModelBuilder;
import org.foresolve.milp.model.Sum;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontTooLargeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random integer models, against the list of all their decisions. */
class BruteForceTest {
    private static final int VARIABLES = 6;
    private static final int ROWS = 2;

    private enum Numbers {
        TIED,
        WHOLE,
        DECIMAL,
        REAL;

        double[] draw(Random random) {
            return random.doubles(VARIABLES, -1, 1)
                    .map(value -> switch (this) {
                        case TIED -> Math.rint(value * 1.4);
                        case WHOLE -> Math.rint(value * 1000);
                        case DECIMAL -> Math.rint(value * 1000) / 100;
                        case REAL -> value * 50;
                    })
                    .toArray();
        }
    }

    private final Random random = new Random(5);
    private final List<Decision> feasible = new ArrayList<>();

    @ParameterizedTest
    @EnumSource(Numbers.class)
    void frontsHoldEveryNonDominatedPoint(Numbers numbers) {
        for (int objectives : new int[] {1, 2, 2, 2, 3, 3, 4}) {
            Milp problem = Milp.of(randomModel(numbers, objectives > 2 ? 0 : -1).build());
            double[][] costs = randomCosts(numbers, objectives);

            Front front = front(problem, costs);

            assertThat(front.exact()).isTrue();
            assertThat(feasible).containsAll(front.decisions());
            assertSamePoints(front, Front.ofTotals(costs, feasible, true));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void coarseFrontsKeepTheirFactorWithConstantsOfEitherSign(int objectives) {
        ModelBuilder builder = randomModel(Numbers.DECIMAL, -1);
        for (int objective = 0; objective < objectives; objective++) {
            builder.minimize("f" + objective, new Sum().plus(objective == 0 ? 40 : -100));
        }
        Milp problem = Milp.of(builder.build());
        double[][] costs = randomCosts(Numbers.REAL, objectives);
        double[][] points = feasible.stream()
                .map(decision -> IntStream.range(0, objectives)
                        .mapToDouble(k -> decision.dot(costs[k]) + (k == 0 ? 40 : -100))
                        .toArray())
                .toArray(double[][]::new);
        Front whole = Front.of(points, feasible, true);

        Front coarse = front(problem, new FrontLimits(1000, Duration.ofMinutes(1), 0.2), costs);

        assertCovers(coarse, whole, 0.2);
        assertThat(coarse.size()).isLessThan(whole.size());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-7, 1, 9e5, 1e250})
    void theSizeOfTheCostsDoesNotMatter(double size) {
        ModelBuilder builder = randomModel(Numbers.REAL, -1);
        double[] costs = Numbers.REAL.draw(random);
        Decision best = Collections.min(feasible, Comparator.comparingDouble(decision -> decision.dot(costs)));
        double[] scaled = Arrays.stream(costs).map(cost -> cost * size).toArray();

        assertThat(Decision.of(solve(Milp.of(builder.build()), scaled))).isEqualTo(best);
        Milp mixed = Milp.of(builder.continuous("spare", 0, 0).build());
        assertThat(Decision.of(solve(mixed, Arrays.copyOf(scaled, VARIABLES + 1))))
                .isEqualTo(best);
    }

    @Test
    void aHugePenaltyDoesNotBlurTheOtherCosts() {
        ModelBuilder builder = randomModel(Numbers.WHOLE, 0);
        double[] costs = Numbers.REAL.draw(random);
        costs[0] = 1e13;
        Decision best = Collections.min(feasible, Comparator.comparingDouble(decision -> decision.dot(costs)));

        assertThat(Decision.of(solve(Milp.of(builder.build()), costs))).isEqualTo(best);
    }

    @Test
    void limitsOnPointsAndTimeNameTheWayOut() {
        Milp problem = Milp.of(randomModel(Numbers.WHOLE, -1).build());
        double[][] costs = randomCosts(Numbers.WHOLE, 3);

        assertThatThrownBy(() -> front(problem, new FrontLimits(2, Duration.ofMinutes(1), 0), costs))
                .isInstanceOf(FrontTooLargeException.class)
                .hasMessageContainingAll("more than 2 points", "--epsilon");
        assertThatThrownBy(() -> front(problem, new FrontLimits(1000, Duration.ofNanos(1), 0), costs))
                .isInstanceOf(FrontTooLargeException.class)
                .hasMessageContaining("seconds");
    }

    private double[][] randomCosts(Numbers numbers, int objectives) {
        return Stream.generate(() -> numbers.draw(random)).limit(objectives).toArray(double[][]::new);
    }

    private ModelBuilder randomModel(Numbers numbers, int lower) {
        ModelBuilder builder = LinearModel.builder();
        IntStream.range(0, VARIABLES).forEach(variable -> builder.integer("x" + variable, lower, 1));
        feasible.clear();
        int values = 2 - lower;
        for (int code = 0; code < Math.pow(values, VARIABLES); code++) {
            double[] decision = new double[VARIABLES];
            for (int variable = 0, rest = code; variable < VARIABLES; variable++, rest /= values) {
                decision[variable] = lower + rest % values;
            }
            feasible.add(Decision.of(decision));
        }
        for (int row = 0; row < ROWS; row++) {
            double[] weights = numbers.draw(random);
            double limit = Math.abs(weights[row]);
            Sum sum = new Sum();
            IntStream.range(0, VARIABLES).forEach(variable -> sum.plus(weights[variable], "x" + variable));
            builder.range("r" + row, sum, limit, -2 * limit);
            feasible.removeIf(decision -> Math.abs(decision.dot(weights) + limit / 2) > 1.5 * limit + 1e-10);
        }
        return builder;
    }
}
