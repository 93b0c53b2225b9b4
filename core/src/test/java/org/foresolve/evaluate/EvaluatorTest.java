package org.foresolve.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Request;
import org.foresolve.model.Model;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.problem.select.Select;
import org.foresolve.support.InputException;
import org.foresolve.support.Resources;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.task.Tradeoffs;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The model is the average of a history whose costs are the wanted prediction. */
class EvaluatorTest {
    private static Evaluation evaluate(Task task, double[][] predicted, double[][] truth, Request request) {
        Model model = new Trainer(Settings.defaults().withMethod("average")).train(single(task, predicted));
        return Evaluator.evaluate(model, single(task, truth), request, Resources.defaults());
    }

    private static Dataset single(Task task, double[][] costs) {
        return Dataset.of(task, new double[1][1], new double[][][] {costs});
    }

    private static Task oneOf(int items, Objective... objectives) {
        return Task.of(
                new Select(IntStream.range(0, items).mapToObj(Integer::toString).toList(), 1), objectives);
    }

    private static Task from(Task task, double... reference) {
        return task.with(new Tradeoffs(5, List.of(), Tradeoffs.Scale.NONE, Tradeoffs.Reference.GIVEN, reference));
    }

    @Test
    void keepsTheSignWhenMaximising() {
        Evaluation result = evaluate(
                oneOf(2, Objective.max("v")), new double[][] {{1, 2}}, new double[][] {{3, 1}}, Request.DEFAULT);
        assertThat(result.mean(Metric.REGRET)).isEqualTo(2.0 / 3);
        assertThat(result.model().realised()).containsExactly(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-7})
    void findsNoRegretInAPerfectPredictionOfAnySize(double factor) {
        double[] truth = {900_000.1, 100_000.02, 100_000.01};
        double[] predicted = DoubleStream.of(truth).map(cost -> factor * cost).toArray();
        Evaluation result = evaluate(
                oneOf(3, Objective.min("c")), new double[][] {predicted}, new double[][] {truth}, Request.DEFAULT);
        assertThat(result.mean(Metric.REGRET)).isZero();
    }

    @Test
    void givesAbsoluteRegretWhereTheOptimumIsZero() {
        Evaluation result = evaluate(
                oneOf(2, Objective.min("c")), new double[][] {{2, 1}}, new double[][] {{0, 10}}, Request.DEFAULT);
        assertThat(result.mean(Metric.REGRET)).isEqualTo(10);
        assertThat(result.verdict()).contains("10 against 10");
        assertThat(result.caveats()).anyMatch(caveat -> caveat.contains("absolute"));
    }

    @Test
    void keepsRegretRelativeWhereOnlyOnePreferenceHasAnOptimumOfZero() {
        Task task = oneOf(2, Objective.min("a"), Objective.min("b"));
        double[][] costs = {{0, 10}, {5, 1}};
        Evaluation result = evaluate(task, costs, costs, Request.DEFAULT);
        assertThat(result.model().words(Metric.REGRET)).isEqualTo("0.00%");
        assertThat(result.caveats()).singleElement().asString().contains("1 of the 5 preferences");
    }

    @Test
    void countsNegativeTrueCostsOnAGraphWithCycles() {
        Graph graph = Graph.of(List.of("s", "s", "a", "a", "b", "b"), List.of("t", "a", "b", "t", "a", "t"));
        Task task = Task.of(new ShortestPath(graph, "s", "t"), Objective.min("c"));
        double[][] predicted = {{1, 9, 9, 9, 9, 9}};

        assertThat(evaluate(task, predicted, new double[][] {{3, 4, -3, 9, 5, 1}}, Request.DEFAULT)
                        .mean(Metric.REGRET))
                .isEqualTo(0.5);
        assertThatThrownBy(() -> evaluate(task, new double[][] {{3, 4, -3, 9, 2, 1}}, predicted, Request.DEFAULT))
                .hasMessageContaining("cycle");
    }

    @Test
    void countsTheWorstOfTiedPredictions() {
        Evaluation result = evaluate(
                oneOf(2, Objective.min("c")), new double[][] {{1, 1}}, new double[][] {{2, 5}}, Request.DEFAULT);
        assertThat(result.mean(Metric.UNAMBIGUOUS_REGRET)).isEqualTo(1.5);
    }

    @Test
    void scoresAFrontOfOnePoint() {
        double[][] costs = {{2, 5}, {3, 5}};
        Task task = oneOf(2, Objective.min("a"), Objective.min("b"));
        assertThat(evaluate(from(task, 4, 4), costs, costs, Request.DEFAULT).mean(Metric.HYPERVOLUME_REGRET))
                .isZero();
        assertThat(evaluate(task, costs, costs, Request.DEFAULT).mean(Metric.HYPERVOLUME_REGRET))
                .isZero();
    }

    @Test
    void measuresOptionsAndFrontFromOneReference() {
        double[][] truth = {{1, 2, 3, 1, 2, 9}, {3, 2, 1, 9, 3, 1}};
        double[][] predicted = {{9, 9, 9, 1, 2, 3}, {9, 9, 9, 3, 2, 1}};
        Task task = oneOf(6, Objective.min("a"), Objective.min("b"));

        assertThat(evaluate(from(task, 10, 10), predicted, truth, Request.all()).mean(Metric.HYPERVOLUME_REGRET))
                .isCloseTo(1 - 59.0 / 78, within(1e-12));
        // The default reference is 3 + 2 + 0.3 in both objectives, and only (2, 3) lies within it.
        assertThat(evaluate(task, predicted, truth, Request.all()).mean(Metric.HYPERVOLUME_REGRET))
                .isCloseTo(1 - 3.3 * 2.3 / (4.3 * 4.3 - 3), within(1e-12));
    }

    @Test
    void refusesAReferenceThatNothingBeats() {
        double[][] costs = {{2, 5}, {3, 1}};
        Task task = from(oneOf(2, Objective.min("a"), Objective.min("b")), 0, 0);
        assertThatThrownBy(() -> evaluate(task, costs, costs, Request.DEFAULT))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("reference");
    }
}
