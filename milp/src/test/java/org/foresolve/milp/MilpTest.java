package org.foresolve.milp;

import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.milp.Fixtures.front;
import static org.foresolve.milp.Fixtures.solve;
import static org.foresolve.milp.Fixtures.warnings;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.foresolve.milp.engine.SolveLimits;
import org.foresolve.milp.format.ModelFiles;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.ModelBuilder;
import org.foresolve.milp.model.Sum;
import org.foresolve.milp.model.Variable;
import org.foresolve.pareto.Front;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.robust.ExtensibleSolver;
import org.foresolve.support.Workers;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MilpTest {
    /** Each kind of model goes to another engine. */
    private enum Kind {
        CONTINUOUS,
        INTEGER,
        MIXED;

        ModelBuilder twoVariables(double upper) {
            return LinearModel.builder()
                    .add(new Variable("x", 0, upper, this != CONTINUOUS))
                    .add(new Variable("y", 0, upper, this == INTEGER));
        }

        Milp chooseOne() {
            return Milp.of(twoVariables(1).equalTo("one", Sum.of("x", "y"), 1).build());
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void tiesDoNotDependOnEarlierSolves(Kind kind) {
        double[] decision = new double[2];
        try (Solver solver = kind.chooseOne().newSolver()) {
            for (double[] earlier : new double[][] {{1, 2}, {2, 1}}) {
                solver.minimize(earlier, decision);
                assertThat(decision).containsExactly(2 - earlier[0], 2 - earlier[1]);
                solver.minimize(new double[2], decision);
                assertThat(decision).isEqualTo(solve(kind.chooseOne(), 0, 0));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void tinyCostsAndTinyDifferencesCount(Kind kind) {
        assertThat(solve(kind.chooseOne(), 1e-17, 2e-17)).containsExactly(1, 0);
        assertThat(solve(kind.chooseOne(), 2e-17, 1e-17)).containsExactly(0, 1);
        assertThat(solve(kind.chooseOne(), 900_000.01, 900_000.02)).containsExactly(1, 0);
        assertThat(solve(kind.chooseOne(), 900_000.02, 900_000.01)).containsExactly(0, 1);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aLoadEqualToTheCapacityFits(Kind kind) {
        ModelBuilder decimal =
                kind.twoVariables(1).atMost("load", Sum.of(0.1, "x").plus(0.2, "y"), 0.3);
        ModelBuilder thirds = kind.twoVariables(2)
                .equalTo("whole", Sum.of(0.333333333333, "x").plus(1 / 3.0, "y"), 1);

        assertThat(solve(Milp.of(decimal.build()), -1, -1)).containsExactly(1, 1);
        assertThat(solve(Milp.of(thirds.build()), 1, 2)).containsExactly(2, 1);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void threadsDoNotDisturbEachOther(Kind kind) {
        Milp problem = kind.chooseOne();

        List<double[]> decisions = new Workers(4).map(40, step -> solve(problem, step % 2, 0.5));

        for (int step = 0; step < decisions.size(); step++) {
            assertThat(decisions.get(step)).containsExactly(1 - step % 2, step % 2);
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void variantsChangeRightHandSidesAndAvailability(Kind kind) {
        Milp problem = Milp.of(kind.twoVariables(9)
                .atLeast("demand", Sum.of("x", "y").plus(1), 3)
                .build());
        BitSet first = BitSet.valueOf(new long[] {1});

        Problem variant = problem.with(Map.of("demand", "8")).without(first);

        assertThat(solve(variant, 1, 2)).containsExactly(0, 7);
        assertThat(solve(Fixtures.restored(variant), 1, 2)).containsExactly(0, 7);
        assertThat(solve(problem, 1, 2)).containsExactly(2, 0);
        assertThatThrownBy(() -> solve(variant.with(Map.of("demand", "11")), 1, 2))
                .hasMessageContaining("infeasible");
        assertThatThrownBy(() -> problem.with(Map.of("demond", "1"))).hasMessageContaining("Did you mean 'demand'?");
        assertThatThrownBy(() -> problem.with(Map.of("demand", "much"))).hasMessageContaining("'much'");
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void unboundedTrueCostsAreRefusedAndPredictedOnesAreFloored(Kind kind) {
        Milp problem = Milp.of(kind.twoVariables(POSITIVE_INFINITY)
                .atLeast("demand", Sum.of("x", "y"), 3)
                .atMost("supply", Sum.of("x"), 2)
                .build());

        assertThatThrownBy(() -> front(problem, new double[] {-1, -1})).hasMessageContaining("unbounded: 'y'");
        assertThatThrownBy(() -> front(problem, new double[] {1, 1}, new double[] {1, -1}))
                .hasMessageContaining("unbounded: 'y'");
        assertThat(solve(problem, -1, 1)).containsExactly(2, 1);
        assertThat(warnings(() -> {
                    assertThat(solve(problem, -1, -1)[0]).isEqualTo(2);
                    assertThat(solve(problem, 1, -1)[0]).isZero();
                }))
                .singleElement()
                .asString()
                .contains("WARNING", "unbounded", "'y'");
    }

    @Test
    void infeasibleModelsAreNamedWhateverTheCause() {
        Milp odd = Milp.of(Kind.INTEGER
                .twoVariables(5)
                .equalTo("half", Sum.of("x", "y"), 2.5)
                .build());
        Milp withRay = Milp.of(Kind.CONTINUOUS
                .twoVariables(POSITIVE_INFINITY)
                .atMost("no", Sum.of("x"), -1)
                .build());
        Milp crossed = Milp.of(LinearModel.builder().integer("x", 0.2, 0.8).build());

        assertThatThrownBy(() -> front(odd, new double[] {1, 2}, new double[] {2, 1}))
                .hasMessageContaining("infeasible");
        assertThatThrownBy(() -> front(withRay, new double[] {0, -1})).hasMessageContaining("infeasible");
        assertThatThrownBy(() -> solve(crossed, 1)).hasMessageContainingAll("infeasible", "'x'");
    }

    @Test
    void integersWithoutBoundsHaveWholeFrontsAndContinuousVariablesHaveCorners() {
        double[][] costs = {{1, 0}, {0, 1}};
        Function<Kind, Front> fronts = kind -> front(
                Milp.of(kind.twoVariables(POSITIVE_INFINITY)
                        .atLeast("a", Sum.of(2, "x").plus(1, "y"), 6)
                        .atLeast("b", Sum.of(1, "x").plus(2, "y"), 6)
                        .build()),
                costs);

        Front whole = fronts.apply(Kind.INTEGER);
        Front corners = fronts.apply(Kind.CONTINUOUS);

        assertThat(whole.points()).isDeepEqualTo(new double[][] {{0, 6}, {1, 4}, {2, 2}, {4, 1}, {6, 0}});
        assertThat(whole.exact()).isTrue();
        assertThat(corners.points()).isDeepEqualTo(new double[][] {{0, 6}, {2, 2}, {6, 0}});
        assertThat(corners.exact()).isFalse();
    }

    // Splitting random weights evenly, with any error paid for, is far too hard to prove in the time.
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTimeLimitThatIsHitIsReported(boolean integer) {
        Random random = new Random(1);
        ModelBuilder builder = LinearModel.builder();
        IntStream.range(0, 60).forEach(item -> builder.binary("x" + item));
        Sum errors = new Sum();
        for (int row = 0; row < 7; row++) {
            Sum load = Sum.of("error" + row);
            IntStream.range(0, 60).forEach(item -> load.plus(random.nextInt(100), "x" + item));
            builder.add(new Variable("error" + row, 0, 1500, integer)).equalTo("split" + row, load, 1500);
            errors.plus(1, "error" + row);
        }
        LinearModel model = builder.minimize("error", errors).build();
        Milp hurried = Milp.of(model, new SolveLimits(0, 1));

        assertThat(warnings(
                        () -> assertThat(front(hurried, model.costs()).exact()).isFalse()))
                .singleElement()
                .asString()
                .contains("WARNING", "time-limit of 1.0 seconds");
    }

    @Test
    void aGapIsKeptAndMakesTheAnswerInexact() {
        LinearModel model = ModelFiles.read(SharedData.file("lp-mps/lseu.mps"));

        Front front = front(Fixtures.restored(Milp.of(model, new SolveLimits(0.3, 100))), model.costs());

        assertThat(front.exact()).isFalse();
        assertThat(front.points()[0][0]).isBetween(1120.0, 1120 / 0.7);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void cutsHoldForOneCall(Kind kind) {
        ExtensibleSolver solver = (ExtensibleSolver) Milp.of(kind.twoVariables(10)
                        .equalTo("all", Sum.of("x", "y"), 10)
                        .build())
                .newSolver();
        List<ExtensibleSolver.Cut> largest = List.of(
                new ExtensibleSolver.Cut(new int[] {0, 2}, new double[] {1, -1}),
                new ExtensibleSolver.Cut(new int[] {1, 2}, new double[] {1, -1}));
        double[] solution = new double[3];

        solver.minimize(new double[] {1, 2, 5}, largest, solution);
        assertThat(solution).containsExactly(5, 5, 5);
        solver.minimize(new double[] {1, 2, 5}, List.of(), solution);
        assertThat(solution).containsExactly(10, 0, 0);
    }

    @Test
    void onlyZeroOneModelsAreBinary() {
        assertThat(Kind.INTEGER.chooseOne().isBinary()).isTrue();
        assertThat(Kind.MIXED.chooseOne().isBinary()).isFalse();
        assertThat(Milp.of(Kind.INTEGER.twoVariables(2).build()).isBinary()).isFalse();
    }
}
