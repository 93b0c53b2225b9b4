package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.problem.assignment.Assignment;

/** Assignment solves and fronts, on random costs and on the published instances. */
final class AssignmentSuite implements Suite {
    private static final List<String> PUBLISHED =
            List.of("kirlik-p3-n10-i1", "kirlik-p3-n15-i1", "kirlik-p3-n20-i1", "boland-p2-n200-i1");

    @Override
    public void run(Bench bench) throws IOException {
        Random random = new Random(bench.seed());
        for (int size : new int[] {10, 100, 1000}) {
            Solver solver = square(size).newSolver();
            double[][] costs = costs(random, 8, size);
            double[] decision = new double[size * size];
            double seconds = bench.warm(() -> {
                solver.minimize(costs[random.nextInt(costs.length)], decision);
                return decision;
            });
            bench.report("Assignment solve", size + " × " + size, seconds);
        }
        for (int[] shape : new int[][] {{2, 8}, {2, 60}, {3, 8}, {4, 8}}) {
            FrontSolver solver = square(shape[1]).newFrontSolver(FrontLimits.DEFAULT);
            double[][] costs = costs(random, shape[0], shape[1]);
            double seconds = bench.warm(() -> solver.front(costs));
            String input = shape[1] + " × " + shape[1] + ", " + shape[0] + " objectives, ";
            bench.report("Assignment front", input + solver.front(costs).size() + " points", seconds);
        }
        for (String name : PUBLISHED) {
            if (Files.isDirectory(Bench.shared("assignment/" + name))) {
                published(bench, name);
            }
        }
    }

    private static void published(Bench bench, String name) throws IOException {
        double[][] pairs = numbers(name, "costs.csv");
        double[][] expected = numbers(name, "front.csv");
        Arrays.sort(expected, Arrays::compare);
        double[][] costs = new double[expected[0].length][];
        Arrays.setAll(
                costs,
                objective -> Stream.of(pairs)
                        .mapToDouble(pair -> pair[2 + objective])
                        .toArray());
        Problem problem = new Assignment(
                Stream.of(pairs).map(pair -> Double.toString(pair[0])).toList(),
                Stream.of(pairs).map(pair -> Double.toString(pair[1])).toList());
        double seconds = bench.once(() -> {
            Front front = problem.newFrontSolver(FrontLimits.DEFAULT).front(costs);
            if (!Arrays.deepEquals(front.points(), expected)) {
                throw new IllegalStateException("The front of " + name + " is not the published one.");
            }
            return front;
        });
        bench.report("Assignment front", name + ", " + expected.length + " points", seconds);
    }

    private static double[][] numbers(String name, String file) throws IOException {
        return Files.readAllLines(Bench.shared("assignment/" + name).resolve(file)).stream()
                .skip(1)
                .map(line -> Stream.of(line.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }

    private static Problem square(int size) {
        List<String> names = IntStream.range(0, size).mapToObj(String::valueOf).toList();
        return Assignment.complete(names, names);
    }

    private static double[][] costs(Random random, int count, int size) {
        double[][] costs = new double[count][];
        Arrays.setAll(costs, row -> random.doubles((long) size * size).toArray());
        return costs;
    }
}
