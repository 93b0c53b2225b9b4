package org.foresolve.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, on processes that have nothing else of Foresolve. */
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class StandaloneTest {
    private static final String MODEL = """
            Minimize
             time: a
            Subject To
             some: 2 a + 3 b + 2 c + 4 d + 3 e >= 7
            Binary
             a b c d e
            End
            """;

    @TempDir
    Path folder;

    private Path problem;
    private Path history;

    /** A model for the native solver, with a history of random costs. */
    @BeforeEach
    void writeInputs() throws IOException {
        Files.writeString(folder.resolve("cover.lp"), MODEL);
        problem = Files.writeString(folder.resolve("problem.yaml"), """
                problem: {type: milp, model: cover.lp}
                objectives: [{name: time, sense: min}, {name: risk, sense: min}]
                data: {instance: day, variable: crew}
                """);
        Random random = new Random(1);
        List<String> rows = new ArrayList<>(List.of("day,crew,load,time,risk"));
        for (int row = 0; row < 5 * 24; row++) {
            int load = random.nextInt(20);
            rows.add("d" + (100 + row / 5) + "," + "abcde".charAt(row % 5) + "," + load + ","
                    + (1 + load + random.nextInt(9)) + "," + (21 - load + random.nextInt(9)));
        }
        history = Files.write(folder.resolve("history.csv"), rows);
    }

    @Test
    void losingAWorkerChangesNothing() throws Exception {
        Path expected = folder.resolve("threads.model");
        Path model = folder.resolve("spark.model");
        try (Standalone cluster = new Standalone(folder.resolve("home"))) {
            cluster.startMaster();
            Process doomed = cluster.startWorker("first");
            cluster.startWorker("second");
            try (SparkSession spark = cluster.sessionOn(2)
                    .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1")
                    .getOrCreate()) {
                Outcome.onThreads(train(expected)).done();
                Killer killer = new Killer(doomed);
                spark.sparkContext().addSparkListener(killer);

                Outcome.onSpark(spark, train(model)).done();

                killer.lostTask.get(5, TimeUnit.MINUTES);
                assertThat(model).hasSameBinaryContentAs(expected);
                assertThat(Outcome.onSpark(spark, "decide", model, history))
                        .isEqualTo(
                                Outcome.onThreads("decide", expected, history).done());
                Object[] compare = {
                    "compare", problem, history, "--methods", "mse,pareto-spo", "--epochs", 2, "--format", "json"
                };
                assertThat(Outcome.onSpark(spark, compare).untimed())
                        .isEqualTo(Outcome.onThreads(compare).untimed());
            }
        }
    }

    @Test
    void submittedJarEndsWithTheMessageAndStatusOfOneMachine() throws Exception {
        Object[] tooLarge = {
            "train", problem, history, "-o", folder.resolve("m"), "--method", "pareto-spo", "--max-points", 1
        };
        Outcome expected = Outcome.onThreads(tooLarge);
        List<String> words = new ArrayList<>(
                List.of("--master", "local[2]", "--conf", "spark.ui.enabled=false", Standalone.JAR.toString()));
        Stream.of(tooLarge).map(String::valueOf).forEach(words::add);
        words.add("--no-cache");
        try (Standalone spark = new Standalone(folder.resolve("home"))) {
            int status = spark.start("submit", "SparkSubmit", words.toArray(new String[0]))
                    .waitFor();

            assertThat(expected.err()).contains("--max-points");
            assertThat(spark.log("submit").lines())
                    .containsAll(expected.err().lines().toList());
            assertThat(status).isEqualTo(2);
        }
    }

    private Object[] train(Path model) {
        return new Object[] {"train", problem, history, "-o", model, "--method", "pareto-spo", "--epochs", 2};
    }

    /** Kills a worker once both executors have a task. Their first is long, as it loads the native solver. */
    private static final class Killer extends SparkListener {
        final CompletableFuture<Void> lostTask = new CompletableFuture<>();
        private final Process worker;
        private final Set<String> busy = new HashSet<>();

        Killer(Process worker) {
            this.worker = worker;
        }

        @Override
        public void onTaskStart(SparkListenerTaskStart start) {
            if (busy.add(start.taskInfo().executorId()) && busy.size() == 2) {
                Standalone.kill(worker);
            }
        }

        @Override
        public void onTaskEnd(SparkListenerTaskEnd end) {
            if (end.reason() instanceof ExecutorLostFailure) {
                lostTask.complete(null);
            }
        }
    }
}
