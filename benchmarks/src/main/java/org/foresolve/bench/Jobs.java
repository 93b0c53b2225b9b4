package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.foresolve.data.Dataset;
import org.foresolve.io.problem.ProblemFile;

/** Generated inputs, and the commands that several suites time on them. */
final class Jobs {
    private Jobs() {}

    /** Generates a study, and returns its folder. */
    static Path generate(Bench bench, String study, Object... options) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(bench.scratch(), study);
        bench.run(with(Bench.foresolve("generate", study, "-o", folder, "--seed", bench.seed()), options));
        return folder;
    }

    /** Returns the command that trains on a folder's history, and leaves {@code model} there. */
    static List<String> train(Path folder, Object... options) {
        return with(
                Bench.foresolve(
                        "train",
                        folder.resolve("problem.yaml"),
                        folder.resolve("history.csv"),
                        "-o",
                        folder.resolve("model"),
                        "--no-cache"),
                options);
    }

    /** Returns the job of the ParetoSPO paper: 100 full epochs of a network with 64 hidden units. */
    static List<String> paper(Path folder, String method) {
        return train(
                folder,
                "--method",
                method,
                "--predictor=mlp",
                "--hidden=64",
                "--epochs=100",
                "--patience=0",
                "--batch-size=32",
                "--validation=0.125");
    }

    /** Copies the public energy data into a folder with its problem. */
    static Path energy(Bench bench) throws IOException {
        return real(bench, "energy/icon.csv", """
                problem: {type: select, count: 12}
                objectives: [{name: price, sense: min}, {name: co2, sense: min}]
                data: {instance: day, variable: slot}
                """);
    }

    /** Copies the public Los Angeles routes into a folder with their problem. */
    static Path routes(Bench bench) throws IOException {
        Path folder = real(bench, "la-travel-times/learning.csv", """
                problem: {type: shortest-path, arcs: arcs.csv, source: 1221, target: 1256}
                objectives: [{name: time, sense: min}, {name: spread, sense: min}]
                data: {instance: instance, variable: arc}
                """);
        Files.copy(Bench.shared("la-travel-times/arcs.csv"), folder.resolve("arcs.csv"));
        return folder;
    }

    static Dataset history(Path folder) {
        return ProblemFile.read(folder.resolve("problem.yaml")).history(folder.resolve("history.csv"));
    }

    private static Path real(Bench bench, String history, String problem) throws IOException {
        Path folder = Files.createTempDirectory(bench.scratch(), "real");
        Files.writeString(folder.resolve("problem.yaml"), problem);
        Files.copy(Bench.shared(history), folder.resolve("history.csv"));
        return folder;
    }

    private static List<String> with(List<String> command, Object... options) {
        return Stream.concat(command.stream(), Stream.of(options).map(Object::toString))
                .toList();
    }
}
