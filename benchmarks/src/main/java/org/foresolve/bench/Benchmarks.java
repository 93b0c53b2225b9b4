package org.foresolve.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Runs the named suites, or all: {@code Knapsack} is the class {@code KnapsackSuite}. */
public final class Benchmarks {
    private static final List<String> ALL = List.of(
            "Paper",
            "Training",
            "Deciding",
            "Path",
            "Trips",
            "Knapsack",
            "Assignment",
            "Milp",
            "Hypervolume",
            "Robust",
            "Loss",
            "Reader",
            "Report",
            "Schedule",
            "Spark");

    private Benchmarks() {}

    public static void main(String[] names) throws Exception {
        long seed = Long.getLong("seed", new SplittableRandom().nextLong(1_000_000));
        System.out.println("Seed " + seed + "\n");
        Bench.printHeader();
        Path scratch = Files.createTempDirectory("foresolve-benchmarks");
        try {
            for (String name : names.length == 0 ? ALL : List.of(names)) {
                Class.forName(Benchmarks.class.getPackageName() + "." + name + "Suite")
                        .asSubclass(Suite.class)
                        .getDeclaredConstructor()
                        .newInstance()
                        .run(new Bench(scratch, seed));
            }
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
