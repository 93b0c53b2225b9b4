package org.foresolve.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.problem.knapsack.Knapsack;
import org.foresolve.problem.select.Select;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.testkit.PublishedKnapsack;
import org.foresolve.testkit.SharedData;

/**
 * Knapsack and select solvers and fronts, the published fronts, and our own epsilon-constraint method on CP-SAT as a
 * peer. That takes minutes: {@code -Donly=TEXT} runs just the inputs whose description contains the text.
 */
final class KnapsackSuite implements Suite {
    private static final int ROWS = 2000;
    private static final int SLOTS = 48;
    private static final int PEER_SECONDS = 120;
    private static final FrontLimits LIMITS = new FrontLimits(100_000, Duration.ofHours(1), 0);

    private final String only = System.getProperty("only", "");

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        SplittableRandom random = new SplittableRandom(bench.seed());
        study(bench);
        select(bench, random);
        for (int[] shape : new int[][] {{100, 1}, {1000, 1}, {10_000, 1}, {500, 2}}) {
            large(bench, random, shape[0], shape[1]);
        }
        for (Map<String, String> row : SharedData.rows(Bench.shared("knapsack/index.csv"))) {
            if (!"doubtful".equals(row.get("front_check"))) {
                published(bench, requireNonNull(row.get("instance")));
            }
        }
        for (int items : new int[] {100, 200, 500}) {
            besideCpSat(bench, random.split(), items);
        }
    }

    private void study(Bench bench) {
        Dataset data =
                Study.KNAPSACK.generate(Knobs.DEFAULT.withSeed(bench.seed())).data();
        Problem knapsack = data.get(0).problem();
        double[][][] instances = data.instances().stream().map(Instance::costs).toArray(double[][][]::new);
        double[][] gains = Stream.of(instances).map(costs -> costs[0]).toArray(double[][]::new);
        double[][] mixed = new double[gains.length][];
        Arrays.setAll(mixed, row -> {
            double mean = DoubleStream.of(gains[row]).average().orElseThrow();
            return DoubleStream.of(gains[row]).map(cost -> cost - mean).toArray();
        });
        solves(bench, "the study's 32 items, all gaining", knapsack, gains);
        solves(bench, "the study's 32 items, about half gaining", knapsack, mixed);
        fronts(bench, "the study's 32 items", knapsack, instances);
    }

    private void select(Bench bench, SplittableRandom random) {
        Select select = new Select(names(SLOTS), 12);
        solves(bench, "12 of 48", select, table(ROWS, SLOTS, item -> random.nextGaussian()));
        solves(
                bench,
                "1,000 of 10,000",
                new Select(names(10_000), 1000),
                table(20, 10_000, item -> random.nextGaussian()));
        List<Map<String, String>> rows = SharedData.rows(Bench.shared("energy/icon.csv"));
        double[][][] days = new double[rows.size() / SLOTS][2][SLOTS];
        for (int row = 0; row < rows.size(); row++) {
            days[row / SLOTS][0][row % SLOTS] = Double.parseDouble(rows.get(row).get("price"));
            days[row / SLOTS][1][row % SLOTS] = Double.parseDouble(rows.get(row).get("co2"));
        }
        fronts(bench, "12 of 48, real price and CO2", select, days);
        fronts(bench, "12 of 48, three objectives", select, table(3, SLOTS, item -> random.nextGaussian()));
        fronts(bench, "12 of 48, four objectives", select, table(4, SLOTS, item -> random.nextGaussian()));
        fronts(bench, "100 of 400", new Select(names(400), 100), table(2, 400, item -> random.nextGaussian()));
    }

    private void large(Bench bench, SplittableRandom random, int items, int constraints) {
        double[][] weights = table(constraints, items, item -> random.nextInt(1, 1001));
        Knapsack knapsack = knapsack(weights, table(1, constraints, constraint -> 250.0 * items)[0]);
        String input = items + " items, " + constraints + " constraints, ";
        solves(bench, input + "uncorrelated", knapsack, table(10, items, item -> -random.nextDouble()));
        solves(bench, input + "strongly correlated", knapsack, table(1, items, item -> -weights[0][item] - 100));
    }

    private void solves(Bench bench, String input, Problem problem, double[][] costs) {
        if (input.contains(only)) {
            Solver solver = problem.newSolver();
            double[][] decisions = new double[costs.length][problem.size()];
            double seconds = bench.warm(() -> {
                solver.minimizeAll(costs, decisions, 0, costs.length);
                return decisions;
            });
            bench.report("One " + problem.type() + " solve", input, seconds / costs.length);
        }
    }

    private void fronts(Bench bench, String input, Problem problem, double[][]... instances) {
        if (input.contains(only)) {
            FrontSolver solver = problem.newFrontSolver(LIMITS);
            Supplier<Integer> points = () -> Stream.of(instances)
                    .mapToInt(costs -> solver.front(costs).size())
                    .sum();
            bench.report(
                    "One " + problem.type() + " front",
                    input + " (" + points.get() / instances.length + " points)",
                    bench.warm(points) / instances.length);
        }
    }

    private void published(Bench bench, String name) throws IOException {
        if (("published " + name).contains(only)) {
            PublishedKnapsack published = PublishedKnapsack.read(Bench.shared("knapsack/" + name));
            FrontSolver solver =
                    knapsack(published.weights(), published.capacities()).newFrontSolver(LIMITS);
            double seconds = bench.once(() -> {
                if (!Arrays.deepEquals(solver.front(published.costs()).points(), published.front())) {
                    throw new IllegalStateException("The front of " + name + " is not the published one.");
                }
                return name;
            });
            bench.report(
                    "One knapsack front", "published " + name + " (" + published.front().length + " points)", seconds);
        }
    }

    private void besideCpSat(Bench bench, SplittableRandom random, int items) throws IOException, InterruptedException {
        String input = items + " random items";
        if (!input.contains(only)) {
            return;
        }
        double[][] columns = table(3, items, item -> random.nextInt(1, 1001));
        int capacity = 250 * items;
        List<String> rows = new ArrayList<>(List.of("item,weight,first,second"));
        for (int item = 0; item < items; item++) {
            rows.add("x" + item + "," + columns[0][item] + "," + columns[1][item] + "," + columns[2][item]);
        }
        Files.write(bench.scratch().resolve("items.csv"), rows);
        Files.writeString(bench.scratch().resolve("model.lp"), """
                Maximize multi-objectives
                first: %s
                second: %s
                Subject To
                weight: %s <= %d
                Binary
                %s
                End
                """.formatted(
                        sum(columns[1]), sum(columns[2]), sum(columns[0]), capacity, String.join(" ", names(items))));
        List<String> ours = front(bench, "knapsack", "items: items.csv, capacities: {weight: " + capacity + "}");
        Bench.Usage usage = bench.processes(List.of(ours)).get(0);
        int points = Files.readAllLines(bench.lastOutput()).size() - 1;
        List<String> peer =
                new ArrayList<>(List.of("sh", "-c", "timeout " + PEER_SECONDS + " \"$@\" || [ $? = 124 ]", "-"));
        peer.addAll(front(bench, "milp", "model: model.lp"));
        double peerSeconds = bench.run(peer).seconds();
        boolean finished = peerSeconds < PEER_SECONDS;
        if (finished && Files.readAllLines(bench.lastOutput()).size() - 1 != points) {
            throw new IllegalStateException("The two fronts of " + input + " differ in size.");
        }
        bench.report(
                "`front`",
                input + " (" + points + " points)",
                usage,
                "ε-constraint on CP-SAT" + (finished ? "" : ", stopped unfinished"),
                peerSeconds);
    }

    private static List<String> front(Bench bench, String type, String keys) throws IOException {
        Path problem = Files.writeString(bench.scratch().resolve(type + ".yaml"), """
                problem: {type: %s, %s}
                objectives: [{name: first, sense: max}, {name: second, sense: max}]
                """.formatted(type, keys));
        return Bench.foresolve(
                "front",
                problem,
                "--format",
                "csv",
                "--max-seconds",
                LIMITS.time().toSeconds(),
                "--no-cache");
    }

    private static String sum(double[] coefficients) {
        return IntStream.range(0, coefficients.length)
                .mapToObj(item -> coefficients[item] + " x" + item)
                .collect(Collectors.joining(" + "));
    }

    private static Knapsack knapsack(double[][] weights, double... capacities) {
        return new Knapsack(names(weights[0].length), names(weights.length), weights, capacities);
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(index -> "x" + index).toList();
    }

    private static double[][] table(int rows, int columns, IntToDoubleFunction cell) {
        double[][] table = new double[rows][columns];
        for (double[] row : table) {
            Arrays.setAll(row, cell);
        }
        return table;
    }
}
