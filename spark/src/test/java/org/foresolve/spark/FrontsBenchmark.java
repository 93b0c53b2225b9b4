package org.foresolve.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.apache.spark.sql.SparkSession;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.solve.Cluster;
import org.foresolve.solve.Fronts;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.support.Figures;
import org.foresolve.support.Resources;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times hard fronts on two threads, and on one and two standalone workers of one core each. It is run by
 * {@code benchmarks/run Spark}.
 */
class FrontsBenchmark {
    private static final int INSTANCES = Integer.getInteger("instances", 150);
    private static final int ITEMS = 400;
    private static final int OBJECTIVES = 2;

    /** What a side does before its clock starts again, so that starting up is told from running. */
    private static final int FIRST_FRONTS = 4;

    private final long seed = Long.getLong("seed", new SplittableRandom().nextLong(1_000_000));
    private final List<Instance> instances = Study.KNAPSACK
            .generate(new Knobs(
                    FIRST_FRONTS + INSTANCES, Knobs.DEFAULT.noise(), Knobs.DEFAULT.degree(), OBJECTIVES, ITEMS, seed))
            .data()
            .instances();

    @Test
    void timeFronts(@TempDir Path home) throws IOException {
        System.out.println(
                INSTANCES + " knapsacks of " + ITEMS + " items and " + OBJECTIVES + " objectives, seed " + seed);
        List<Integer> expected = time("2 threads", System.nanoTime(), null);
        System.out.println(
                "Points in all: " + expected.stream().mapToInt(points -> points).sum());
        try (Standalone cluster = new Standalone(home)) {
            cluster.startMaster();
            cluster.startWorker("first");
            cluster.startWorker("second");
            for (int workers = 2; workers >= 1; workers--) {
                long started = System.nanoTime();
                try (SparkSession spark = cluster.sessionOn(workers).getOrCreate()) {
                    assertThat(time(Figures.count(workers, "worker"), started, new SparkCluster(spark)))
                            .isEqualTo(expected);
                }
            }
        }
    }

    /** Prints the times, and returns each front's size. */
    private List<Integer> time(String side, long started, @Nullable Cluster cluster) {
        Fronts fronts = new Fronts(FrontLimits.DEFAULT, Resources.defaults().withThreads(2)).on(cluster);
        fronts.of(instances.subList(0, FIRST_FRONTS));
        long ready = System.nanoTime();
        Duration used = ownCpu();
        List<Integer> sizes =
                fronts.map(instances.subList(FIRST_FRONTS, instances.size()), Fronts.Need.WHOLE, Front::size);
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f s to start and find %d fronts, then %.1f s, with %d ms of CPU in this process%n",
                side,
                (ready - started) / 1e9,
                FIRST_FRONTS,
                (System.nanoTime() - ready) / 1e9,
                ownCpu().minus(used).toMillis());
        return sizes;
    }

    /** The driver's share is what more workers cannot shorten. */
    private static Duration ownCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
