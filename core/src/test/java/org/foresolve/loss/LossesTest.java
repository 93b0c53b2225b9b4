package org.foresolve.loss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.solve.SolutionPool;
import org.foresolve.solve.TrainingSolvers;
import org.foresolve.support.InputException;
import org.foresolve.support.Randomness;
import org.foresolve.support.Workers;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LossesTest {
    // A backward difference only defends the current decision against worse ones, so one instance cannot teach it.
    static Stream<String> names() {
        return Losses.names().stream().filter(name -> !name.equals("pg"));
    }

    @Test
    void aMaximisedObjectiveIsItsNegation() {
        Toy.Answer answer = Toy.evaluate("spo+", Toy.choose(1, 2), new double[] {-1, -2}, -3, -1);
        assertThat(answer.value()).isEqualTo(4);
        assertThat(answer.gradient()).containsExactly(2, -2);
    }

    @Test
    void aNegativeCycleInTheSurrogateAddsNoLoop() {
        Toy.Answer answer = Toy.evaluate("spo+", Toy.cyclic(), new double[] {1, 5, 1, 1, 5, 5}, 1, 5, 3, 3, 5, 5);
        assertThat(answer.value()).isZero();
        assertThat(answer.gradient()).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cmap", "nce", "ltr-pairwise", "ltr-listwise", "rfyl", "rfwo"})
    void aCostBelowTheFloorCountsAsTheFloor(String name) {
        double[] costs = {1, 5, 3, 3, 5, 5};
        Toy.Answer below = Toy.evaluate(name, Toy.cyclic(), new double[] {2, 5, -9, -9, 0.5, 0.5}, costs);
        Toy.Answer at = Toy.evaluate(name, Toy.cyclic(), new double[] {2, 5, 0, 0, 0.5, 0.5}, costs);
        assertThat(below.value()).isPositive().isEqualTo(at.value());
        assertThat(below.gradient()).isEqualTo(at.gradient());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spo+",
                "pg sigma=5",
                "pg-central",
                "pfyl",
                "pfyl-mul",
                "rfyl",
                "rfwo",
                "rfwo task-loss=regret",
                "nce",
                "cmap",
                "ltr-pointwise",
                "ltr-pairwise margin=1",
                "ltr-listwise temperature=2"
            })
    void theGradientIsTheSlopeOfTheValue(String words) {
        Problem problem = Toy.choose(3, 8);
        double[][] vectors = Toy.gaussians(5, 40, problem.size(), 2);
        SolutionPool pool = new SolutionPool();
        List<Target> targets = Stream.of(vectors)
                .map(costs -> Target.optimum(costs, problem.newSolver(), pool))
                .toList();
        Function<double[], Toy.Answer> loss =
                predicted -> Toy.evaluate(Toy.loss(words, problem, 1), problem, predicted, targets.get(0));
        double step = 1e-3;
        double[] ahead = vectors[1].clone();
        Vectors.add(ahead, step, Toy.gaussians(6, 1, problem.size(), 0)[0]);
        Toy.Answer here = loss.apply(vectors[1]);
        double change = Vectors.dot(here.gradient(), ahead) - Vectors.dot(here.gradient(), vectors[1]);
        assertThat(change).isNotZero();
        assertThat(loss.apply(ahead).value() - here.value()).isCloseTo(change, withinPercentage(2));
    }

    @ParameterizedTest
    @MethodSource("names")
    void descentReachesATargetThatIsNotTheOptimum(String name) {
        Problem problem = Toy.choose(2, 5);
        Solver solver = problem.newSolver();
        Target target = new Target(new double[] {1, 2, 3, 4, 5}, new double[] {1, 0, 0, 1, 0}, new SolutionPool());
        Stream.of(Toy.gaussians(1, 100, 5, 0)).forEach(costs -> Target.optimum(costs, solver, target.pool()));
        // SPO+ as published stops once the target is best for 2 predicted - costs.
        Loss loss = name.equals("spo+")
                ? new AimedLoss(new SpoPlus(), 5)
                : AimedLoss.around(Losses.named(name)).create(problem, new Randomness(1));
        double[] predicted = {3, 2.8, 3.1, 3.2, 3.4};
        for (int step = 0; step < 200; step++) {
            Vectors.add(
                    predicted,
                    -0.05,
                    Toy.evaluate(loss, problem, predicted, target).gradient());
        }
        assertThat(Target.optimum(predicted, solver).decision()).isEqualTo(target.decision());
    }

    @Test
    void aimingTakesAtMostTwiceTheLeastPenalty() {
        Solver solver = Toy.choose(4, 12).newSolver();
        double[][] vectors = Toy.gaussians(2, 50, 12, 0);
        for (int i = 1; i < vectors.length; i++) {
            double[] costs = vectors[i];
            assertThat(penalty(costs, Target.optimum(costs, solver).decision(), solver))
                    .isZero();
            double[] wanted = Target.optimum(vectors[i - 1], solver).decision();
            // The best single swap sets the least penalty, and changes two variables.
            double dearest = IntStream.range(0, 12)
                    .filter(j -> wanted[j] == 1)
                    .mapToDouble(j -> costs[j])
                    .max()
                    .orElseThrow();
            double cheapest = IntStream.range(0, 12)
                    .filter(j -> wanted[j] == 0)
                    .mapToDouble(j -> costs[j])
                    .min()
                    .orElseThrow();
            assertThat(penalty(costs, wanted, solver)).isBetween((dearest - cheapest) / 2, dearest - cheapest + 1e-12);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nce", "ltr-pointwise", "ltr-pairwise", "ltr-listwise"})
    void aLargeBatchWithSeveralPoolsGivesWhatEachRowGivesAlone(String name) {
        Problem problem = Toy.choose(3, 9);
        Problem other = Toy.choose(4, 9);
        Loss loss = Toy.loss(name, problem, 1);
        try (TrainingSolvers solvers = new TrainingSolvers(1, true, Workers.NONE)) {
            Batch batch = Toy.batch(problem, solvers, Toy.gaussians(1, 80, 9, 0), Toy.gaussians(2, 80, 9, 0));
            for (int row = 70; row < 80; row++) {
                batch.open(row, row % 3 == 0 ? problem : other);
                batch.solver(row)
                        .minimize(batch.target(row).costs(), batch.target(row).decision());
            }
            loss.differentiate(batch);
            for (int row = 0; row < batch.size(); row++) {
                Problem own = row < 70 || row % 3 == 0 ? problem : other;
                assertThat(Toy.evaluate(loss, own, batch.predicted(row), batch.target(row))
                                .gradient())
                        .isEqualTo(batch.gradient(row));
            }
        }
    }

    @Test
    void theRegularisedDecisionIsTheProjectionOnTheHull() {
        RegularizedSolver regularized = new RegularizedSolver(30, 4, 1000);
        for (double[] costs : Toy.gaussians(3, 30, 30, 5)) {
            regularized.solve(costs, Toy.choose(10, 30).newSolver());
            // On this hull the projection is a shift and a clamp, and bisection finds the shift.
            double[] expected = new double[30];
            double shift = 0;
            for (double step = 8; step > 1e-12; step /= 2) {
                double tried = shift;
                Arrays.setAll(expected, i -> Math.max(0, Math.min(1, tried - costs[i] / 4)));
                shift += Arrays.stream(expected).sum() < 10 ? step : -step;
            }
            assertThat(regularized.solution()).containsExactly(expected, within(1e-5));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pfly|Did you mean 'pfyl'?
            spo+ sigma=1|has no parameters. Leave out 'sigma'
            pg sigam=1|Unknown pg parameter 'sigam'. Did you mean 'sigma'?
            pg sigma=0|sigma of the loss pg must be a number from 0.000001 to 1000000, but is '0'
            pg sigma=NaN|but is 'NaN'
            pg sigma=0,5|but is '0,5'
            dpo samples=1|a whole number from 2
            pfyl samples=2.5|a whole number from 1
            dbb task-loss=hamming|regret or squared
            """)
    void aWrongNameOrValueIsExplained(String words, String message) {
        assertThatThrownBy(() -> Toy.loss(words, Toy.choose(1, 2), 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theRegularisedLayerMovesInEveryDirectionOfItsFaceWhenAllCostsTie() {
        double[] costs = Toy.gaussians(4, 1, 12, 3)[0];
        double mean = Arrays.stream(costs).average().orElseThrow();
        assertThat(Toy.evaluate("rfwo lambda=1 task-loss=regret", Toy.choose(4, 12), new double[12], costs)
                        .gradient())
                .containsExactly(Arrays.stream(costs).map(cost -> mean - cost).toArray(), within(1e-9));
    }

    @Test
    void inputThatCannotWorkIsRefused() {
        assertThatThrownBy(() -> Toy.evaluate("dbb", Toy.choose(1, 2), new double[] {1, Double.NaN}, 1, 2))
                .hasMessageContaining("Entry 1 of the predicted costs must be finite, but is NaN");
        assertThatThrownBy(() -> Toy.evaluate("dbb", Toy.choose(1, 2), new double[3], 1, 2))
                .hasMessageContaining("3 entries, but the true costs 2");
        assertThatThrownBy(() -> Toy.loss("pfyl samples=100000", Toy.choose(1, 1000), 1))
                .hasMessageContaining("at most 20000");
    }

    @Test
    void theManualHasARowForEachLossWithItsDefaults() throws IOException {
        List<String> lines = Files.readAllLines(SharedData.projectRoot().resolve("docs/losses.md"));
        for (Catalogue loss : Catalogue.values()) {
            String row = lines.stream()
                    .filter(line -> line.startsWith("| `" + loss + "` |"))
                    .findFirst()
                    .orElse("");
            assertThat(row).as("row of %s", loss).isNotEmpty();
            for (Parameter parameter : loss.defaults) {
                assertThat(row).contains(parameter + "=" + parameter.value());
                assertThat(Losses.describe()).contains(parameter + "=" + parameter.value());
            }
        }
    }

    private static double penalty(double[] costs, double[] wanted, Solver solver) {
        Target target = new Target(costs.clone(), wanted, new SolutionPool());
        new AimedLoss(new SpoPlus(), costs.length).moveCosts(target, solver);
        return Math.abs(target.costs()[0] - costs[0]);
    }
}
