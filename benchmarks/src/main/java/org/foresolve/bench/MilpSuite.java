package org.foresolve.bench;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.foresolve.io.table.Table;
import org.foresolve.milp.Milp;
import org.foresolve.milp.format.ModelFiles;
import org.foresolve.milp.format.Tsplib;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.ModelBuilder;
import org.foresolve.milp.model.Sum;
import org.foresolve.milp.model.Variable;
import org.foresolve.milp.tour.Tour;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.problem.path.Graph;
import org.foresolve.testkit.SharedData;

/** Models and tours with published answers, which are checked, and random ones as training meets them. */
final class MilpSuite implements Suite {
    private static final List<String> FRONTS =
            List.of("didactic", "sppnw08", "sppnw12", "sppnw32", "sppnw41", "aira-moip_2_30_1_knapsack");
    private static final int MOST_CITIES = 52;
    private static final double PUBLISHED_DIGITS = 1e-7;

    @Override
    public void run(Bench bench) {
        for (int cities : new int[] {10, 16, 20, 50}) {
            randomTours(bench, cities);
        }
        for (int items : new int[] {32, 500}) {
            randomModels(bench, items);
        }
        SharedData.rows("lp-mps/optima.csv").forEach(row -> publishedOptimum(bench, row));
        FRONTS.forEach(name -> publishedFront(bench, name));
        for (Map<String, String> row : SharedData.rows("tsplib/optima.csv")) {
            String file = requireNonNull(row.get("file"));
            if (Integer.parseInt(requireNonNull(row.get("cities"))) > MOST_CITIES) {
                continue;
            }
            Tsplib.Cities cities = Tsplib.read(SharedData.file("tsplib/" + file));
            double[][] length = {{Double.parseDouble(requireNonNull(row.get("published_optimum")))}};
            timeAndCheck(
                    bench, "Shortest tour", file, Tour.of(cities.graph()), new double[][] {cities.distances()}, length);
        }
    }

    private static void randomTours(Bench bench, int cities) {
        Random random = new Random(bench.seed());
        Tour tour = Tour.of(Graph.numbered(
                IntStream.range(0, cities * cities).map(arc -> arc / cities + 1).toArray(),
                IntStream.range(0, cities * cities).map(arc -> arc % cities + 1).toArray()));
        Solver solver = tour.newSolver();
        bench.report("Tour solve", cities + " cities", bench.warm(() -> solveRandom(solver, tour.size(), random)));
        if (cities <= 16) {
            FrontSolver fronts = tour.newFrontSolver(FrontLimits.DEFAULT);
            double[][] costs = {
                random.doubles(tour.size()).toArray(),
                random.doubles(tour.size()).toArray()
            };
            String input = cities + " cities, " + fronts.front(costs).size() + " points";
            bench.report("Tour front", input, bench.warm(() -> fronts.front(costs)));
        }
    }

    private static void randomModels(Bench bench, int items) {
        Random random = new Random(bench.seed());
        for (boolean integer : new boolean[] {false, true}) {
            ModelBuilder builder = LinearModel.builder();
            Sum weight = new Sum();
            for (int item = 0; item < items; item++) {
                builder.add(new Variable("x" + item, 0, 1, integer));
                weight.plus(3 + random.nextInt(500) / 100.0, "x" + item);
            }
            Milp problem = Milp.of(builder.atMost("weight", weight, items).build());
            Solver solver = problem.newSolver();
            String input = items + (integer ? " 0/1" : " continuous") + " variables";
            bench.report("Model solve", input, bench.warm(() -> solveRandom(solver, items, random)));
            bench.report("Model solve with a new right-hand side", input, bench.warm(() -> {
                Problem variant = problem.with(Map.of("weight", Double.toString(items + random.nextDouble())));
                return solveRandom(variant.newSolver(), items, random);
            }));
        }
    }

    private static double[] solveRandom(Solver solver, int size, Random random) {
        double[] decision = new double[size];
        solver.minimize(random.doubles(size, -1, 0).toArray(), decision);
        return decision;
    }

    private static void publishedOptimum(Bench bench, Map<String, String> row) {
        String file = requireNonNull(row.get("file"));
        String published = requireNonNull(row.get("published_optimum"));
        if (Table.isNumber(published)) {
            LinearModel model = ModelFiles.read(SharedData.file("lp-mps/" + file));
            double[][] optimum = {{model.objectives().get(0).objective().orient(Double.parseDouble(published))}};
            timeAndCheck(bench, "Model optimum", file, Milp.of(model), model.costs(), optimum);
        }
    }

    private static void publishedFront(Bench bench, String name) {
        LinearModel model = ModelFiles.read(SharedData.file("multiobjective-milp/" + name + ".mop"));
        double[][] published = SharedData.rows("multiobjective-milp/" + name + ".front.csv").stream()
                .map(row ->
                        row.values().stream().mapToDouble(Double::parseDouble).toArray())
                .sorted(Arrays::compare)
                .toArray(double[][]::new);
        String input = name + ", " + published.length + " points";
        timeAndCheck(bench, "Model front", input, Milp.of(model), model.costs(), published);
    }

    private static void timeAndCheck(
            Bench bench, String feature, String input, Problem problem, double[][] costs, double[][] published) {
        bench.report(feature, input, bench.once(() -> {
            Front front = problem.newFrontSolver(FrontLimits.DEFAULT).front(costs);
            if (!front.exact() || !agree(front.points(), published)) {
                throw new IllegalStateException("The answer for " + input + " is not the published one.");
            }
            return front;
        }));
    }

    private static boolean agree(double[][] found, double[][] published) {
        boolean agree = found.length == published.length;
        for (int point = 0; agree && point < found.length; point++) {
            for (int k = 0; k < found[point].length; k++) {
                agree &= Math.abs(found[point][k] - published[point][k])
                        <= PUBLISHED_DIGITS * Math.abs(published[point][k]);
            }
        }
        return agree;
    }
}
