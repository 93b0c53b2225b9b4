package org.foresolve.robust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.foresolve.problem.knapsack.Knapsack;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.problem.select.Select;
import org.foresolve.support.InputException;
import org.foresolve.support.Randomness;
import org.foresolve.task.Norm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LinearGameTest {
    private static final int ITEMS = 9;
    private static final List<String> NAMES =
            IntStream.range(0, ITEMS).mapToObj(i -> "item" + i).toList();

    private final Randomness random = new Randomness(4);

    @ParameterizedTest
    @EnumSource
    void optimaEqualBruteForce(Norm norm) {
        for (int trial = 0; trial < 300; trial++) {
            Case drawn = draw(norm, 1 + trial % 3);
            double[] weights = random.doubles(drawn.costs.length).toArray();
            ToDoubleFunction<Decision> weighted = decision -> dot(weights, drawn.worstCases(decision));

            Decision best = drawn.game().minimize(drawn.costs, weights);

            assertThat(drawn.feasible).contains(best);
            assertThat(weighted.applyAsDouble(best))
                    .isCloseTo(
                            drawn.feasible.stream().mapToDouble(weighted).min().orElseThrow(), within(1e-9));
        }
    }

    @ParameterizedTest
    @EnumSource
    void frontsEqualBruteForce(Norm norm) {
        for (int trial = 0; trial < 60; trial++) {
            Case drawn = draw(norm, 1 + trial % 3);
            double[][] all = drawn.feasible.stream().map(drawn::worstCases).toArray(double[][]::new);
            Front expected = Front.of(all, drawn.feasible, true);

            Front front = drawn.game().front(drawn.costs, FrontLimits.DEFAULT);

            assertThat(front.exact()).isTrue();
            assertThat(front.decisions()).isEqualTo(expected.decisions());
            assertThat(front.points()[0]).containsExactly(expected.points()[0], within(1e-9));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theReplyIsInTheBallAndNoMoveHurtsMore(Norm norm) {
        for (int trial = 0; trial < 50; trial++) {
            Ball ball = new Ball(norm, 2, random.doubles(ITEMS, 0.1, 1).toArray());
            double[] costs = random.doubles(ITEMS, -1, 1).toArray();
            double[] decision = random.ints(ITEMS, -2, 3).asDoubleStream().toArray();
            Game game = Uncertainty.of(ball).newGame(new Select(NAMES, 3));
            double[] moved = new double[ITEMS];

            game.reply(0, costs, decision, moved);

            double worstCase = game.worstCase(0, costs, Decision.of(decision));
            assertThat(dot(moved, decision)).isCloseTo(worstCase, within(1e-12));
            Arrays.setAll(moved, item -> moved[item] - costs[item]);
            assertThat(length(ball, moved)).isCloseTo(2, within(1e-12));
            for (int draw = 0; draw < 20; draw++) {
                ball.draw(random, moved);
                assertThat(length(ball, moved)).isCloseTo(2, within(1e-12));
                assertThat(dot(costs, decision) + dot(moved, decision)).isLessThanOrEqualTo(worstCase + 1e-12);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void theRegretBoundsHold(Norm norm) {
        for (int trial = 0; trial < 100; trial++) {
            Case drawn = draw(norm, 1);
            Game game = drawn.game();
            double[] costs = drawn.costs[0];
            Ball ball = drawn.balls.get(0);
            double slack = game.lipschitz(0, costs) * ball.radius() + 1e-9;
            double robustOptimum = game.worstCase(0, costs, game.minimize(drawn.costs, new double[] {1}));
            double optimum = drawn.nominalOptimum(costs).dot(costs);
            double[] predicted = new double[ITEMS];
            ball.draw(random, predicted);
            Arrays.setAll(predicted, item -> costs[item] + predicted[item]);

            assertThat(drawn.feasible)
                    .allMatch(any -> game.worstCase(0, costs, any) - robustOptimum <= any.dot(costs) - optimum + slack);
            assertThat(game.worstCase(0, costs, drawn.nominalOptimum(predicted)) - robustOptimum)
                    .isLessThanOrEqualTo(2 * slack);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFixedPointOfTheReplyHasNoRegret(Norm norm) {
        int fixedPoints = 0;
        for (int trial = 0; trial < 100; trial++) {
            Case drawn = draw(norm, 1);
            Game game = drawn.game();
            Decision decision = drawn.nominalOptimum(drawn.costs[0]);
            double[] dense = new double[ITEMS];
            double[] moved = new double[ITEMS];
            decision.copyTo(dense);
            game.reply(0, drawn.costs[0], dense, moved);
            if (drawn.nominalOptimum(moved).equals(decision)) {
                fixedPoints++;
                assertThat(game.minimize(drawn.costs, new double[] {1})).isEqualTo(decision);
            }
        }
        assertThat(fixedPoints).isPositive();
    }

    @Test
    void aSolverOfYourOwnIsSearchedButNotCalledExact() {
        Case drawn = draw(Norm.L2, 1);
        Game own = new Uncertainty(drawn.balls).newGame(Problem.of(NAMES, drawn.problem::newSolver));

        assertThat(own.minimize(drawn.costs, new double[] {1}))
                .isEqualTo(drawn.game().minimize(drawn.costs, new double[] {1}));
        assertThat(own.isExact()).isFalse();
    }

    @Test
    void knowsWhenTheAdversaryCostsEveryDecisionTheSame() {
        double[] ones = new double[ITEMS];
        Arrays.fill(ones, 1);
        Uncertainty uniform = Uncertainty.of(new Ball(Norm.L2, 2, ones));
        Uncertainty uneven =
                Uncertainty.of(new Ball(Norm.L2, 2, random.doubles(ITEMS).toArray()));
        Problem knapsack = new Knapsack(NAMES, List.of("weight"), new double[][] {ones}, new double[] {3});
        Problem routes = new ShortestPath(Graph.of(List.of("a", "b", "a"), List.of("b", "c", "c")), "a", "c");

        assertThat(uniform.changesNothing(new Select(NAMES, 3))).isTrue();
        assertThat(uniform.changesNothing(knapsack)).isFalse();
        assertThat(uneven.changesNothing(new Select(NAMES, 3))).isFalse();
        assertThat(uneven.times(0).changesNothing(knapsack)).isTrue();
        assertThat(Uncertainty.of(new Ball(Norm.L1, 2, ones)).changesNothing(knapsack))
                .isFalse();
        assertThat(Uncertainty.of(new Ball(Norm.L1, 2, new double[] {1, 1, 1})).changesNothing(routes))
                .isTrue();
    }

    @Test
    void survivesStorageAndRefusesANegativeRadius() {
        Uncertainty stored = Uncertainty.of(new Ball(Norm.LINF, 2, new double[] {1, 3}));

        assertThat(Uncertainty.from(stored.toFields()))
                .usingRecursiveComparison()
                .isEqualTo(stored);
        assertThatThrownBy(() -> stored.times(-1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("radius");
    }

    /** Draws a knapsack or a selection. Half of the scales repeat, and some scales and radii are 0. */
    private Case draw(Norm norm, int objectives) {
        double[][] costs = new double[objectives][];
        List<Ball> balls = new ArrayList<>();
        for (int objective = 0; objective < objectives; objective++) {
            costs[objective] = random.doubles(ITEMS, -3, 1).toArray();
            double[] scale = random.doubles(ITEMS)
                    .map(s -> random.nextBoolean() ? s : Math.rint(2 * s))
                    .toArray();
            balls.add(new Ball(norm, random.nextInt(5) * 0.7, scale));
        }
        double[] weights = random.ints(ITEMS, 1, 6).asDoubleStream().toArray();
        boolean packs = random.nextBoolean();
        List<Decision> feasible = IntStream.range(0, 1 << ITEMS)
                .mapToObj(set -> Decision.choosing(
                        BitSet.valueOf(new long[] {set}).stream().toArray()))
                .filter(decision -> packs ? decision.dot(weights) <= 12 : decision.size() == 4)
                .toList();
        Problem problem = packs
                ? new Knapsack(NAMES, List.of("weight"), new double[][] {weights}, new double[] {12})
                : new Select(NAMES, 4);
        return new Case(problem, feasible, costs, balls);
    }

    private static double length(Ball ball, double[] move) {
        DoubleStream sizes = IntStream.range(0, ITEMS).mapToDouble(item -> Math.abs(move[item] / ball.scale()[item]));
        return switch (ball.norm()) {
            case L1 -> sizes.sum();
            case L2 -> sizes.reduce(0, Math::hypot);
            case LINF -> sizes.max().orElseThrow();
        };
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    private record Case(Problem problem, List<Decision> feasible, double[][] costs, List<Ball> balls) {
        Game game() {
            return new Uncertainty(balls).newGame(problem);
        }

        Decision nominalOptimum(double[] row) {
            return Collections.min(feasible, Comparator.comparingDouble(decision -> decision.dot(row)));
        }

        double[] worstCases(Decision decision) {
            double[] point = new double[costs.length];
            for (int objective = 0; objective < point.length; objective++) {
                Ball ball = balls.get(objective);
                DoubleStream scales = IntStream.range(0, decision.size())
                        .mapToDouble(entry -> ball.scale()[decision.variable(entry)]);
                double exposure = switch (ball.norm()) {
                    case L1 -> scales.max().orElse(0);
                    case L2 -> scales.reduce(0, Math::hypot);
                    case LINF -> scales.sum();
                };
                point[objective] = decision.dot(costs[objective]) + ball.radius() * exposure;
            }
            return point;
        }
    }
}
