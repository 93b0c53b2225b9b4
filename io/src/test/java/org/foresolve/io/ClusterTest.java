package org.foresolve.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.foresolve.compare.Comparison;
import org.foresolve.compare.Fold;
import org.foresolve.compare.Ranking;
import org.foresolve.compare.Standing;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Request;
import org.foresolve.io.file.FolderStore;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.problem.ProblemTypes;
import org.foresolve.model.Model;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.solve.Cluster;
import org.foresolve.solve.Fronts;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.support.Bits;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.InputException;
import org.foresolve.support.Listener;
import org.foresolve.support.Resources;
import org.foresolve.task.Norm;
import org.foresolve.task.Robustness;
import org.foresolve.train.Predictor;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.foresolve.train.Trainings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is sent to other machines must come back as if it had never left. */
class ClusterTest {
    private static final Resources ONE_THREAD = Resources.defaults().withThreads(1);
    private static final Settings BRIEF =
            Settings.defaults().withEpochs(2).withHidden(4, 3).withLearningRate(0.003);

    private final Loopback cluster = new Loopback();

    @Test
    void comparesAsThreadsDo() {
        List<Fold> folds = Fold.inTimeOrder(withVariants(sample(Study.KNAPSACK)), 0.3, 2);
        Comparison comparison = comparison(2, "mse", "spo+", "pareto-spo");

        assertSame(comparison.run(folds, ONE_THREAD, cluster), comparison.run(folds, ONE_THREAD));
        assertThat(cluster.fronts).as("each front is found once").isEqualTo(40);
    }

    @Test
    void comparesRobustMethodsAsThreadsDo() {
        Dataset grid = sample(Study.GRID);
        Robustness robustness = new Robustness(Norm.L2, new double[0], 0.8, List.of(new double[0], new double[0]));
        Dataset data = new Dataset(grid.schema().with(grid.task().with(robustness)), grid.instances());
        List<Fold> folds = Fold.inTimeOrder(data, 0.2, 1);
        Comparison comparison = comparison(1, "robust-dfl", "robust-mse");

        assertSame(comparison.run(folds, ONE_THREAD, cluster), comparison.run(folds, ONE_THREAD));
    }

    @Test
    void sendsEverySetting() {
        Dataset data = sample(Study.GRID);
        Settings settings = BRIEF.withMethod("pfyl")
                .withPredictor(Predictor.MLP)
                .withBatchSize(7)
                .withWeightDecay(1e-5)
                .withSolveRatio(0.3)
                .withValidation(0.2)
                .withPatience(1)
                .withSeed(Long.MAX_VALUE - 1)
                .withLimits(new FrontLimits(50, Duration.ofSeconds(90), 0.01))
                .withParameter("sigma", "0.5");
        Fronts fronts = new Fronts(settings.limits(), ONE_THREAD).on(cluster);

        Model sent = Trainings.of(List.of(data), List.of(settings), fronts, ONE_THREAD)
                .next()
                .model();

        assertThat(ModelFile.toBytes(sent)).isEqualTo(ModelFile.toBytes(new Trainer(settings).train(data)));
    }

    @Test
    void sendsOnlyFrontsThatAreNotCached(@TempDir Path folder) {
        List<Instance> instances = sample(Study.GRID).instances();
        Resources cached = ONE_THREAD.withCache(new FolderStore(folder, note -> {}));
        new Fronts(FrontLimits.DEFAULT, cached).on(cluster).of(instances.subList(10, 20));

        List<Front> fronts = new Fronts(FrontLimits.DEFAULT, cached).on(cluster).of(instances);

        assertThat(cluster.fronts).isEqualTo(instances.size());
        assertThat(fronts)
                .usingRecursiveComparison()
                .isEqualTo(new Fronts(FrontLimits.DEFAULT, ONE_THREAD).of(instances));
    }

    @Test
    void aStepClosesItsSolversEvenIfItRefuses() {
        AtomicInteger opened = new AtomicInteger();
        AtomicInteger closed = new AtomicInteger();
        List<Instance> instances = sample(Study.GRID).instances();
        cluster.problems =
                (type, fields) -> Problem.of(instances.get(0).problem().variables(), () -> {
                    opened.incrementAndGet();
                    return new Solver() {
                        @Override
                        public void minimize(double[] costs, double[] decision) {
                            throw new InputException("No route.");
                        }

                        @Override
                        public void close() {
                            closed.incrementAndGet();
                        }
                    };
                });

        assertThatThrownBy(() ->
                        new Fronts(FrontLimits.DEFAULT, ONE_THREAD).on(cluster).of(instances))
                .hasMessage("Instance " + instances.get(0).name() + ": No route.");
        assertThat(closed).hasPositiveValue().hasValue(opened.get());
    }

    private static Dataset sample(Study study) {
        return study.generate(Knobs.DEFAULT.withInstances(40)).data();
    }

    private static Dataset withVariants(Dataset data) {
        BitSet unavailable = Bits.of(1, 2);
        Problem variant = data.task().problem().without(unavailable);
        List<Instance> instances = new ArrayList<>(data.instances());
        for (int i = 0; i < instances.size(); i += 3) {
            Instance own = instances.get(i);
            instances.set(
                    i, new Instance(own.name(), variant, unavailable, own.numbers(), own.categories(), own.costs()));
        }
        return new Dataset(data.schema(), instances);
    }

    private static Comparison comparison(int seeds, String... methods) {
        return new Comparison(Comparison.of(methods).methods(), BRIEF, seeds, Request.DEFAULT);
    }

    private static void assertSame(Ranking sent, Ranking local) {
        for (Standing standing : local.standings()) {
            assertThat(sent.of(standing.method()).scores())
                    .usingRecursiveComparison()
                    .isEqualTo(standing.scores());
        }
    }

    /** Passes everything through its bytes. */
    private static final class Loopback implements Cluster {
        BiFunction<String, Fields, Problem> problems = ProblemTypes::restore;
        int fronts;

        @Override
        public int slots() {
            return 2;
        }

        @Override
        public void run(Job job, Fields shared, List<Fields> steps, Listener listener, Consumer<Fields> results) {
            for (Fields step : steps) {
                Fields result = job.run(copy(shared), copy(step), problems, ONE_THREAD);
                fronts += result.has("fronts")
                        ? result.each("fronts", front -> front).size()
                        : 0;
                results.accept(copy(result));
            }
        }

        private static Fields copy(Fields fields) {
            return FieldsCodec.decode(ByteBuffer.wrap(FieldsCodec.encode(fields)));
        }
    }
}
