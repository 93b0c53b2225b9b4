package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What {@code --report} adds to a whole command, and how large its page is. */
final class ReportSuite implements Suite {
    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        for (int instances : new int[] {100, 100_000}) {
            Path study = bench.scratch().resolve("grid" + instances);
            Path model = study.resolve("model");
            bench.run(Bench.foresolve(
                    "generate", "grid", "-o", study, "--instances", 500, "--new", instances, "--seed", bench.seed()));
            bench.run(Bench.foresolve(
                    "train",
                    study.resolve("problem.yaml"),
                    study.resolve("history.csv"),
                    "-o",
                    model,
                    "--method",
                    "pareto-spo"));
            String input = "grid, " + instances + " instances";
            time(bench, input, "decide", model, study.resolve("new.csv"));
            time(bench, input, "evaluate", model, study.resolve("later.csv"));
        }
    }

    private static void time(Bench bench, String input, String command, Path model, Path table)
            throws IOException, InterruptedException {
        Path page = bench.scratch().resolve("page.html");
        List<Bench.Usage> usages = bench.processes(List.of(
                Bench.foresolve(command, model, table, "--report", page), Bench.foresolve(command, model, table)));
        bench.report(
                command + " --report",
                input + "; a page of " + Files.size(page) / 1000 + " kB",
                usages.get(0),
                "without a report",
                usages.get(1).seconds());
    }
}
