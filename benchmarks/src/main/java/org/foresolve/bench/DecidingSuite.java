package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.decide.Decider;
import org.foresolve.decide.Request;
import org.foresolve.decide.Rule;
import org.foresolve.io.file.ModelFile;
import org.foresolve.model.Model;
import org.foresolve.support.Workers;

/** Start-up, deciding, scoring and loading, through the command line and the API. */
final class DecidingSuite implements Suite {
    private static final int TIMED_INSTANCES = 50;

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path grid = Jobs.generate(bench, "grid");
        Model model = timeHedging(bench, "grid", grid);
        timeHedging(bench, "knapsack", Jobs.generate(bench, "knapsack"));
        timeHedging(bench, "energy", Jobs.energy(bench));
        timeHedging(bench, "routes", Jobs.routes(bench));
        Instance instance = Jobs.history(grid).get(0);
        try (Decider decider = model.newDecider(Request.preferring(3, 1))) {
            bench.report("One decision with its intervals, API", "grid", bench.warm(() -> decider.decide(instance)));
        }
        Path file = grid.resolve("model");
        bench.report(
                "Loading a model, API",
                "grid, " + Files.size(file) / 1024 + " kB",
                bench.warm(() -> ModelFile.load(file)));
        timeCommands(bench, grid, file);
    }

    private static Model timeHedging(Bench bench, String name, Path folder) throws IOException, InterruptedException {
        bench.run(Jobs.train(folder));
        Model model = ModelFile.load(folder.resolve("model"));
        List<Instance> instances = Jobs.history(folder).instances().subList(0, TIMED_INSTANCES);
        double seconds = bench.warm(() -> model.decide(Request.DEFAULT.by(Rule.HEDGED), instances, Workers.NONE));
        bench.report("Five hedged options, API, one thread", name, seconds / TIMED_INSTANCES);
        return model;
    }

    private static void timeCommands(Bench bench, Path grid, Path model) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<Bench.Usage> quick = bench.processes(List.of(
                List.of(
                        java,
                        "-cp",
                        Bench.projectRoot().resolve("benchmarks/target/classes").toString(),
                        Nothing.class.getName()),
                Bench.foresolve("--help"),
                Bench.foresolve("decide", model, grid.resolve("new.csv"), "--preference", "cost1=3,cost2=1"),
                Bench.foresolve("decide", model, grid.resolve("new.csv"))));
        bench.report("`--help`", "", quick.get(1), "an empty JVM", quick.get(0).seconds());
        bench.report(
                "`decide --preference`",
                "grid, 10 instances",
                quick.get(2),
                "an empty JVM",
                quick.get(0).seconds());
        bench.report(
                "`decide`, hedged",
                "grid, 10 instances",
                quick.get(3),
                "an empty JVM",
                quick.get(0).seconds());
        Path history = grid.resolve("history.csv");
        bench.report("`decide`, hedged", "grid, 1,600 instances", bench.run(Bench.foresolve("decide", model, history)));
        bench.report("`evaluate`", "grid, 1,600 instances", bench.run(Bench.foresolve("evaluate", model, history)));
        bench.report(
                "`compare`, six methods",
                "grid, 1,600 instances",
                bench.run(Bench.foresolve("compare", grid.resolve("problem.yaml"), history)));
    }

    /** A program that only starts. */
    static final class Nothing {
        private Nothing() {}

        public static void main(String[] arguments) {}
    }
}
