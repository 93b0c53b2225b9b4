package org.foresolve.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.decide.Policy;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.Scorer;
import org.foresolve.evaluate.Scores;
import org.foresolve.io.problem.ProblemFile;
import org.foresolve.model.Model;
import org.foresolve.nonlinear.Portfolio;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Game;
import org.foresolve.robust.Uncertainty;
import org.foresolve.solve.Fronts;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.support.Figures;
import org.foresolve.support.Resources;
import org.foresolve.task.Norm;
import org.foresolve.task.Objective;
import org.foresolve.task.Robustness;
import org.foresolve.task.Task;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;

/** Robust optima and fronts, the cost of robust training, and how well calibrated worst cases hold. */
final class RobustSuite implements Suite {
    private static final int HISTORY = 1600;
    private static final int SEEDS = 10;
    private static final double[] ALONE = {1};
    private static final int DAYS_PER_WEEK = 5;
    private static final double RISK_AVERSION = 5;

    @Override
    public void run(Bench bench) throws IOException {
        Knobs knobs = Knobs.DEFAULT.withInstances(HISTORY + 400).withSeed(bench.seed());
        for (Study study : List.of(Study.VOLATILE_GRID, Study.NEWSVENDOR, Study.PORTFOLIO, Study.BUDGET_ALLOCATION)) {
            timeGame(bench, study, knobs.withObjectives(1));
        }
        timeGame(bench, Study.VOLATILE_GRID, knobs);
        timeGame(bench, Study.VOLATILE_GRID, new Knobs(20, knobs.noise(), knobs.degree(), 1, 100, bench.seed()));
        timeTraining(bench, knobs.withObjectives(1), "spo+");
        timeTraining(bench, knobs, "pareto-spo");
        reportRegrets(knobs.withObjectives(1));
        reportCoverage(
                "grid",
                Study.GRID
                        .generate(knobs.withObjectives(1).withInstances(4 * HISTORY))
                        .data(),
                0.25);
        reportCoverage(
                "newsvendor",
                Study.NEWSVENDOR.generate(knobs.withInstances(4 * HISTORY)).data(),
                0.25);
        reportCoverage("Los Angeles routes", routes(bench), 0.75);
        reportCoverage("20 shares, weekly", shares(), 0.75);
    }

    private static void timeGame(Bench bench, Study study, Knobs knobs) {
        Dataset data = study.generate(knobs.withInstances(20)).data();
        boolean single = data.schema().objectives() == 1;
        Uncertainty uncertainty = requireNonNull(train("average", data).policy().uncertainty());
        try (Game game = uncertainty.newGame(data.task().problem())) {
            double seconds = bench.warm(() -> data.instances().stream()
                    .map(each ->
                            single ? game.minimize(each.costs(), ALONE) : game.front(each.costs(), FrontLimits.DEFAULT))
                    .toList());
            String input = study + ", " + data.schema().variables() + " variables";
            bench.report(single ? "Robust optimum" : "Robust front", input, seconds / data.size());
        }
    }

    private static void timeTraining(Bench bench, Knobs knobs, String twin) {
        Dataset robust = Study.VOLATILE_GRID.generate(knobs).data().slice(0, HISTORY);
        Dataset nominal = Study.GRID.generate(knobs).data().slice(0, HISTORY);
        bench.report(
                "Training robust-dfl",
                "grid, " + knobs.objectives() + " objective(s)",
                bench.warm(() -> train("robust-dfl", robust)),
                twin,
                bench.warm(() -> train(twin, nominal)));
    }

    private static void reportRegrets(Knobs knobs) {
        for (String method : List.of("mse", "robust-mse", "robust-dfl", "auto")) {
            double mean = 0;
            for (int seed = 0; seed < SEEDS; seed++) {
                Dataset data = Study.VOLATILE_GRID
                        .generate(knobs.withSeed(knobs.seed() + seed))
                        .data();
                mean += score(method, data, HISTORY).mean(Metric.ROBUST_REGRET) / SEEDS;
            }
            print("Robust regret of " + method, "volatile grid, " + SEEDS + " seeds: " + Figures.percent(mean));
        }
    }

    /** Trains on the first share of the instances, and compares the rest's outcomes with those of plain mse. */
    private static void reportCoverage(String name, Dataset plain, double share) {
        Task task = plain.task().with(new Robustness(Norm.L2, new double[0], 0.9, List.of(new double[0])));
        Dataset data = new Dataset(plain.schema().with(task), plain.instances());
        int history = (int) (share * data.size());
        double unguarded = score("mse", data, history).realised()[0];
        for (String method : List.of("robust-counterpart", "robust-dfl", "auto")) {
            Scores scores = score(method, data, history);
            print(
                    "Coverage 0.9 by " + method,
                    name + ": " + Figures.percent(scores.mean(Metric.WORST_CASE_COVERAGE))
                            + " within the worst case; mean " + Figures.rounded(scores.realised()[0], 4) + " against "
                            + Figures.rounded(unguarded, 4) + " by mse");
        }
    }

    private static Scores score(String method, Dataset data, int history) {
        Policy policy = train(method, data.slice(0, history)).policy();
        Resources resources = Resources.defaults();
        List<Instance> tested = data.instances().subList(history, data.size());
        Fronts fronts = new Fronts(FrontLimits.DEFAULT, resources);
        return new Scorer(policy, tested, Request.options(1), fronts, Fronts.Need.WHOLE, resources.workers())
                .score(policy);
    }

    private static Model train(String method, Dataset history) {
        return new Trainer(Settings.defaults().withMethod(method)).train(history);
    }

    private static Dataset routes(Bench bench) throws IOException {
        Path problem = Files.writeString(
                bench.scratch().resolve("routes.yaml"), """
                problem: {type: shortest-path, arcs: '%s', source: 1221, target: 1256}
                objectives: [{name: time, sense: min}]
                data:
                  instance: instance
                  variable: arc
                  features: [day_of_week, weekend, temperature, rain, time_last, time_avg7, spread_last, spread_avg7]
                """.formatted(Bench.shared("la-travel-times/arcs.csv")));
        return ProblemFile.read(problem).history(Bench.shared("la-travel-times/learning.csv"));
    }

    /** Each week's returns are predicted from the week before. The covariance is that of the first half. */
    private static Dataset shares() throws IOException {
        List<String> lines = Files.readAllLines(Bench.shared("stocks/prices.csv"));
        double[][] prices = IntStream.iterate(1, line -> line < lines.size(), line -> line + DAYS_PER_WEEK)
                .mapToObj(line ->
                        cells(lines.get(line)).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        double[][] returns = new double[prices.length - 1][prices[0].length];
        for (int week = 0; week < returns.length; week++) {
            for (int share = 0; share < returns[week].length; share++) {
                returns[week][share] = prices[week + 1][share] / prices[week][share] - 1;
            }
        }
        Problem portfolio = Portfolio.estimated(
                cells(lines.get(0)).toList(), Arrays.copyOf(returns, returns.length / 2), RISK_AVERSION);
        return Dataset.of(
                Task.of(portfolio, Objective.max("return")),
                Arrays.copyOf(returns, returns.length - 1),
                Arrays.stream(returns)
                        .skip(1)
                        .map(week -> new double[][] {week})
                        .toArray(double[][][]::new));
    }

    private static Stream<String> cells(String line) {
        return Arrays.stream(line.split(",")).skip(1);
    }

    private static void print(String feature, String figures) {
        System.out.println("| " + feature + " | " + figures + " | | | | | |");
    }
}
