package org.foresolve.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.data.Dataset;
import org.foresolve.io.history.Instances;
import org.foresolve.io.problem.ProblemFile;

/** Reading tables: the paper's wide history, and long ones that are loaded or streamed within a given heap. */
final class ReaderSuite implements Suite {
    private static final int VARIABLES = 40;
    private static final int WIDE_FEATURES = 5;
    private static final int LONG_FEATURES = 8;
    private static final String PROBLEM = """
            problem: {type: select, count: 5}
            objectives: [{name: price}, {name: co2}]
            """;

    /** Loads a history or, given a second table too, streams that as new instances. */
    public static void main(String[] files) {
        Dataset history = ProblemFile.read(Path.of(files[0])).history(Path.of(files[1]));
        if (files.length > 2) {
            Instances.stream(history.schema(), Path.of(files[2]), note -> {}, instance -> {});
        }
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path wideProblem = Files.writeString(bench.scratch().resolve("wide.yaml"), PROBLEM);
        Path wide = wideTable(bench, 1600);
        bench.report(
                "Read a history, warm",
                "wide, 1,600 rows of 85 numbers",
                bench.warm(() -> ProblemFile.read(wideProblem).history(wide)));

        Path problem = Files.writeString(
                bench.scratch().resolve("long.yaml"), PROBLEM + "data: {instance: day, variable: slot}");
        Path small = longTable(bench, 1000);
        for (int millions : new int[] {1, 10}) {
            Path table = longTable(bench, millions * 1_000_000);
            String input = "long, " + millions + " million rows of 10 numbers";
            bench.report("Read a history in 1 GB of heap", input, bench.run(java("-Xmx1g", problem, table)));
            bench.report("Stream instances in 48 MB of heap", input, bench.run(java("-Xmx48m", problem, small, table)));
        }
    }

    private static List<String> java(String heap, Path... files) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(
                        Stream.of(
                                java,
                                "-XX:+UseSerialGC",
                                heap,
                                "-cp",
                                System.getProperty("java.class.path"),
                                ReaderSuite.class.getName()),
                        Stream.of(files).map(Path::toString))
                .toList();
    }

    private static Path wideTable(Bench bench, int rows) throws IOException {
        List<String> header = new ArrayList<>(features(WIDE_FEATURES));
        for (int variable = 0; variable < VARIABLES; variable++) {
            header.addAll(List.of("price[" + variable + "]", "co2[" + variable + "]"));
        }
        SplittableRandom random = new SplittableRandom(bench.seed());
        return write(
                bench,
                header,
                rows,
                row -> random.doubles(header.size()).mapToObj(Double::toString).collect(Collectors.joining(",")));
    }

    private static Path longTable(Bench bench, int rows) throws IOException {
        List<String> header = new ArrayList<>(List.of("day", "slot", "price", "co2"));
        header.addAll(features(LONG_FEATURES));
        SplittableRandom random = new SplittableRandom(bench.seed());
        return write(bench, header, rows, row -> {
            StringBuilder line =
                    new StringBuilder().append(row / VARIABLES).append(',').append(row % VARIABLES);
            for (int cell = 2; cell < header.size(); cell++) {
                line.append(',').append(random.nextInt(100)).append('.').append(random.nextInt(100));
            }
            return line;
        });
    }

    private static List<String> features(int count) {
        return IntStream.range(0, count).mapToObj(feature -> "x" + feature).toList();
    }

    private static Path write(Bench bench, List<String> header, int rows, IntFunction<CharSequence> lines)
            throws IOException {
        Path file = bench.scratch().resolve(rows + ".csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.append(String.join(",", header)).append('\n');
            for (int row = 0; row < rows; row++) {
                out.append(lines.apply(row)).append('\n');
            }
        }
        return file;
    }
}
