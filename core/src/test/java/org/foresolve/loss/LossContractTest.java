package org.foresolve.loss;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.evaluate.Evaluator;
import org.foresolve.evaluate.Metric;
import org.foresolve.model.Model;
import org.foresolve.model.Provenance;
import org.foresolve.pareto.Decision;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.support.Resources;
import org.foresolve.task.Norm;
import org.foresolve.task.Objective;
import org.foresolve.task.Robustness;
import org.foresolve.task.Task;
import org.foresolve.train.Method;
import org.foresolve.train.Predictor;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every loss must do in training. */
class LossContractTest {
    private static final int HISTORY = 240;
    private static final Knobs KNOBS = new Knobs(HISTORY + 60, 0.1, 2, 2, 3, 7);
    private static final Dataset TWO = Study.GRID.generate(KNOBS).data();
    private static final Dataset ONE =
            Study.GRID.generate(KNOBS.withObjectives(1)).data();

    static List<String> names() {
        return Losses.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void learnsTheSameFromOneSeedInEitherSenseAndAnyUnit(String loss) {
        Dataset maximised = rescaled(ONE, Task.of(ONE.task().problem(), Objective.max("gain")), 1, -1024);
        Model model = train(settings(loss), ONE, 1);
        assertLearned(model, ONE, Metric.REGRET);
        assertThat(curve(train(settings(loss), ONE, 2))).isEqualTo(curve(model));
        assertThat(decisions(train(settings(loss), maximised, 1))).isEqualTo(decisions(model));
    }

    @ParameterizedTest
    @MethodSource("names")
    void trainsACommitteeOnParetoTargets(String loss) {
        assertLearned(train(settings("pareto-" + loss), TWO, 2), TWO, Metric.HYPERVOLUME_REGRET);
    }

    @ParameterizedTest
    @MethodSource("names")
    void trainsOnRobustLabels(String loss) {
        double[] scale = IntStream.range(0, ONE.schema().variables())
                .mapToDouble(arc -> arc % 3 == 0 ? 1 : 0.1)
                .toArray();
        Task task = ONE.task().with(new Robustness(Norm.L2, new double[] {0.5}, 0, List.of(scale)));
        Dataset robust = rescaled(ONE, task, 1, 1);
        assertLearned(train(settings("robust-" + loss), robust, 1), robust, Metric.ROBUST_REGRET);
    }

    @ParameterizedTest
    @MethodSource("names")
    void trainsOnNeighbourTargetsWithMostSolvesFromThePool(String loss) {
        assertLearned(train(settings("knn-" + loss).withSolveRatio(0.2), ONE, 1), ONE, Metric.REGRET);
    }

    @Test
    void aFeaturesUnitDoesNotChangeTheNeighbours() {
        Model inLargeUnit = train(settings("knn-spo+"), rescaled(ONE, ONE.task(), 1024, 1), 1);
        assertThat(curve(inLargeUnit)).isEqualTo(curve(train(settings("knn-spo+"), ONE, 1)));
    }

    @Test
    void aLossFromOutsideIsOneClass() {
        Loss perceptron = (predicted, target, solver, gradient) -> {
            solver.minimize(predicted, gradient);
            Arrays.setAll(gradient, variable -> target.decision()[variable] - gradient[variable]);
            return Vectors.dot(predicted, gradient);
        };
        Method own = Method.of("perceptron", (problem, random) -> perceptron, Method.Aim.WEIGHTED);
        assertThat(curve(train(settings("cmap").withMethod(own), ONE, 1)))
                .isEqualTo(curve(train(settings("cmap"), ONE, 1)));
    }

    private static void assertLearned(Model model, Dataset data, Metric metric) {
        Model untrained = train(settings("spo+").withEpochs(1).withLearningRate(1e-12), data, 1);
        Dataset later = data.slice(HISTORY, data.size());
        assertThat(Arrays.stream(curve(model))).allMatch(Double::isFinite);
        assertThat(Evaluator.evaluate(model, later).mean(metric))
                .isLessThan(0.8 * Evaluator.evaluate(untrained, later).mean(metric));
    }

    private static Settings settings(String method) {
        return Settings.defaults()
                .withMethod(method)
                .withPredictor(Predictor.LINEAR)
                .withEpochs(8);
    }

    private static Model train(Settings settings, Dataset data, int threads) {
        return new Trainer(settings, Resources.defaults().withThreads(threads)).train(data.slice(0, HISTORY));
    }

    /** Returns the validation regret after each epoch. */
    private static double[] curve(Model model) {
        List<Provenance.Curve> curves = model.provenance().curves();
        return curves.get(curves.size() - 1).values();
    }

    private static List<Decision> decisions(Model model) {
        return ONE.instances().stream()
                .map(instance -> model.decide(instance.numbers()).get(0).decision())
                .toList();
    }

    private static Dataset rescaled(Dataset data, Task task, double firstFeatureUnit, double costUnit) {
        double[][] features = new double[data.size()][];
        double[][][] outcomes = new double[data.size()][][];
        for (int i = 0; i < data.size(); i++) {
            features[i] = data.get(i).numbers().clone();
            features[i][0] *= firstFeatureUnit;
            outcomes[i] = new double[][] {data.get(i).costs()[0].clone()};
            Vectors.scale(outcomes[i][0], costUnit);
        }
        return Dataset.of(task, features, outcomes);
    }
}
