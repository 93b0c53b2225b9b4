package org.foresolve.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.compare.Comparison;
import org.foresolve.compare.Fold;
import org.foresolve.compare.Ranking;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Option;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Evaluator;
import org.foresolve.evaluate.Metric;
import org.foresolve.model.Model;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.select.Select;
import org.foresolve.score.Series;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.InputException;
import org.foresolve.support.Resources;
import org.foresolve.support.Store;
import org.foresolve.support.Workers;
import org.foresolve.task.Norm;
import org.foresolve.task.Objective;
import org.foresolve.task.Robustness;
import org.foresolve.task.Task;
import org.foresolve.task.Tradeoffs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainerTest {
    private static final Dataset GRID =
            Study.GRID.generate(Knobs.DEFAULT.withInstances(400)).data();
    private static final Dataset HISTORY = GRID.slice(0, 300);
    private static final Dataset LATER = GRID.slice(300, 400);
    private static final Settings SHORT = Settings.defaults().withEpochs(8);

    private static String fingerprint(Model model) {
        return FieldsCodec.fingerprint(model.toFields());
    }

    private static Model train(String method, Dataset history) {
        return new Trainer(SHORT.withMethod(method)).train(history);
    }

    private static List<List<Decision>> decisions(Model model, Request request) {
        return model.decide(request, LATER.instances(), Workers.NONE).stream()
                .map(offer -> offer.options().stream().map(Option::decision).toList())
                .toList();
    }

    private static Dataset changed(Dataset data, Task task, UnaryOperator<double[][]> change) {
        return new Dataset(
                data.schema().with(task),
                data.instances().stream()
                        .map(instance -> instance.withCosts(change.apply(
                                Stream.of(instance.costs()).map(double[]::clone).toArray(double[][]::new))))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mse", "spo+", "pareto-spo", "pareto-spo-conditioned", "hedged", "auto"})
    void beatsTheAverageWithOneModelForAnyThreads(String method) {
        Model model = new Trainer(SHORT.withMethod(method), Resources.defaults().withThreads(3)).train(HISTORY);
        Model alone = new Trainer(SHORT.withMethod(method), Resources.defaults().withThreads(1)).train(HISTORY);
        Evaluation evaluation = Evaluator.evaluate(model, LATER);

        assertThat(fingerprint(alone)).isEqualTo(fingerprint(model));
        assertThat(evaluation.mean(Metric.HYPERVOLUME_REGRET))
                .isLessThan(0.6 * evaluation.average().mean(Metric.HYPERVOLUME_REGRET));
        assertThat(evaluation.mean(Metric.OBJECTIVE_ERROR)).isLessThan(0.08);
        assertThat(evaluation.mean(Metric.INTERVAL_COVERAGE)).isBetween(0.7, 0.9);
    }

    @Test
    void aNetworkWhoseStepsAreSharedAmongThreadsComesOutTheSame() {
        Settings large = SHORT.withMethod("mse").withHidden(300, 200).withBatchSize(64);
        Model shared = new Trainer(large, Resources.defaults().withThreads(3)).train(HISTORY);
        Model alone = new Trainer(large, Resources.defaults().withThreads(1)).train(HISTORY);

        assertThat(fingerprint(shared)).isEqualTo(fingerprint(alone));
        assertThat(Evaluator.evaluate(shared, LATER).mean(Metric.OBJECTIVE_ERROR))
                .isLessThan(0.08);
    }

    @Test
    void recoversALinearLawInAnyUnits() {
        Random random = new Random(1);
        double[][] features = new double[200][];
        double[][][] costs = new double[200][][];
        for (int i = 0; i < features.length; i++) {
            features[i] = new double[] {1e9 + 1000 * random.nextDouble()};
            costs[i] = new double[][] {{3e-6 * (features[i][0] - 1e9), 1e-3}};
        }
        Task task = Task.of(new Select(List.of("rising", "flat"), 1), Objective.min("cost"));
        Model model = new Trainer(Settings.defaults().withMethod("mse").withPredictor(Predictor.LINEAR))
                .train(Dataset.of(task, features, costs));

        assertThat(model.decide(1e9 + 100).get(0).objectives()[0]).isCloseTo(3e-4, withinPercentage(1));
        assertThat(model.decide(1e9 + 900).get(0).objectives()).containsExactly(1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pareto-spo", "hedged"})
    void decidesTheSameInOtherUnits(String method) {
        Task task = GRID.task().with(Tradeoffs.DEFAULT);
        Dataset rescaled =
                changed(HISTORY, task, costs -> new double[][] {Series.plus(costs[0], 1023, costs[0]), costs[1]});

        assertThat(decisions(train(method, rescaled), Request.DEFAULT))
                .isEqualTo(decisions(train(method, changed(HISTORY, task, costs -> costs)), Request.DEFAULT));
    }

    @Test
    void neverCaresLessAboutAnObjectiveWithMoreWeight() {
        Model model = train("auto", HISTORY);
        for (Instance instance : LATER.instances()) {
            double[] firstCosts = IntStream.rangeClosed(0, 10)
                    .mapToDouble(weight -> -model.decide(Request.preferring(weight, 10 - weight), instance)
                            .options()
                            .get(0)
                            .objectives()[0])
                    .toArray();
            assertThat(firstCosts).isSorted();
        }
    }

    @Test
    void saysWhenTheNearestExpertStandsIn() {
        Model model = train("pareto-spo", HISTORY);
        try (Decider near = model.newDecider(Request.preferring(7, 3));
                Decider exact = model.newDecider(Request.preferring(3, 1))) {
            assertThat(near.caveat()).get().asString().contains("cost1=0.75,cost2=0.25");
            assertThat(exact.caveat()).isEmpty();
        }
        assertThat(decisions(model, Request.preferring(7, 3))).isEqualTo(decisions(model, Request.preferring(3, 1)));
    }

    @ParameterizedTest
    @CsvSource({"robust-mse,mse", "robust-dfl,pareto-spo", "robust-counterpart,mse"})
    void equalsTheNominalMethodAtRadiusZero(String robust, String nominal) {
        double[] scale = new Random(2).doubles(40).toArray();
        Task task = GRID.task().with(new Robustness(Norm.L2, new double[2], 0, List.of(scale, scale)));

        assertThat(decisions(train(robust, changed(HISTORY, task, costs -> costs)), Request.DEFAULT))
                .isEqualTo(decisions(train(nominal, HISTORY), Request.DEFAULT));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pareto-spo", "auto"})
    void learnsThoughNoInstanceIsComplete(String method) {
        Random random = new Random(4);
        Dataset gappy = changed(HISTORY, GRID.task(), costs -> {
            random.ints(8, 0, 80).forEach(cell -> costs[cell / 40][cell % 40] = Double.NaN);
            return costs;
        });

        assertThat(Evaluator.evaluate(train(method, gappy), LATER).mean(Metric.HYPERVOLUME_REGRET))
                .isLessThan(
                        1.15 * Evaluator.evaluate(train(method, HISTORY), LATER).mean(Metric.HYPERVOLUME_REGRET));
    }

    @ParameterizedTest
    @CsvSource({"pareto-spo,11", "pareto-aimle,12", "nce,13", "auto,20", "auto,54"})
    void resumesToTheModelOfAnUnbrokenRun(String method, int savesBeforeTheCrash) {
        Map<String, Fields> saved = new ConcurrentHashMap<>();
        AtomicInteger saves = new AtomicInteger();
        Store store = new Store() {
            @Override
            public Optional<Fields> get(String key) {
                return Optional.ofNullable(saved.get(key));
            }

            @Override
            public void put(String key, Fields value) {
                saved.put(key, value);
                if (saves.incrementAndGet() == savesBeforeTheCrash) {
                    throw new IllegalStateException("crash");
                }
            }

            @Override
            public boolean isEager() {
                return true;
            }
        };
        Trainer trainer = new Trainer(
                SHORT.withMethod(method), Resources.defaults().withThreads(1).withCheckpoints(store));
        assertThatThrownBy(() -> trainer.train(HISTORY)).hasMessage("crash");
        String resumed = fingerprint(trainer.train(HISTORY));
        int savesInBoth = saves.get();
        saved.clear();

        assertThat(resumed)
                .isEqualTo(fingerprint(trainer.train(HISTORY)))
                .isEqualTo(fingerprint(train(method, HISTORY)));
        assertThat(saves.get()).as("no epoch was run twice").isEqualTo(2 * savesInBoth);
        assertThat(fingerprint(trainer.train(LATER))).as("other data").isEqualTo(fingerprint(train(method, LATER)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mse", "spo+"})
    void refusesToFinishADivergedTraining(String method) {
        assertThatThrownBy(() -> new Trainer(SHORT.withMethod(method).withLearningRate(1e30)).train(HISTORY))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("diverged");
    }

    @Test
    void keepsTheAverageWhereFeaturesSayNothing() {
        List<Instance> shuffled = new ArrayList<>();
        for (int i = 0; i < HISTORY.size(); i++) {
            shuffled.add(HISTORY.get(i)
                    .withCosts(HISTORY.get(7 * (i + 1) % HISTORY.size()).costs()));
        }
        assertThat(train("auto", new Dataset(HISTORY.schema(), shuffled))
                        .provenance()
                        .predictor())
                .isEqualTo("average");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 9})
    void learnsFromAVeryShortHistory(int instances) {
        assertThat(train("auto", HISTORY.slice(0, instances)).decide(0, 0, 0, 0, 0))
                .hasSizeBetween(1, 5);
    }

    @Test
    void ranksMethodsAndCallsATieNoise() {
        Ranking ranking = new Comparison(
                        Stream.of("average", "mse", "spo+", "hedged")
                                .map(Method::named)
                                .toList(),
                        SHORT,
                        2,
                        Request.preferring(1, 1))
                .run(Fold.inTimeOrder(GRID, 0.25, 2), Resources.defaults());

        assertThat(ranking.instances()).isEqualTo(LATER.instances());
        assertThat(ranking.of("average").isWithinNoise()).isFalse();
        assertThat(ranking.of("hedged").headline())
                .as("hedging does not apply to one decision")
                .isEqualTo(ranking.of("mse").headline());
        assertThat(ranking.verdict()).contains("within noise");
    }
}
