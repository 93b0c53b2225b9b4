package org.foresolve.loss;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.foresolve.problem.Problem;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.problem.select.Select;
import org.foresolve.solve.TrainingSolvers;
import org.foresolve.support.Randomness;

/** Small problems, and a loss's answer on one instance. */
public final class Toy {
    private Toy() {}

    record Answer(double value, double[] gradient) {}

    static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(item -> "item" + item).toList();
    }

    public static Problem choose(int count, int items) {
        return new Select(names(items), count);
    }

    /** Returns a route from 0 to 1 past a cycle between 2 and 3. */
    public static Problem cyclic() {
        return new ShortestPath(
                Graph.of(List.of("0", "1", "2", "3", "0", "3"), List.of("1", "2", "3", "2", "2", "1")), "0", "1");
    }

    /** Makes a loss from words such as {@code "pg sigma=0.1"}. */
    static Loss loss(String words, Problem problem, long seed) {
        List<String> parts = List.of(words.split(" "));
        Map<String, String> parameters = new HashMap<>();
        for (String part : parts.subList(1, parts.size())) {
            parameters.put(part.substring(0, part.indexOf('=')), part.substring(part.indexOf('=') + 1));
        }
        return Losses.named(parts.get(0), parameters).create(problem, new Randomness(seed));
    }

    static Answer evaluate(String words, Problem problem, double[] predicted, double... costs) {
        return evaluate(loss(words, problem, 1), problem, predicted, Target.optimum(costs, problem.newSolver()));
    }

    static Answer evaluate(Loss loss, Problem problem, double[] predicted, Target target) {
        double[] gradient = new double[predicted.length];
        Arrays.fill(gradient, Double.NaN);
        return new Answer(loss.evaluate(predicted, target, problem.newSolver(), gradient), gradient);
    }

    /** Returns a batch filled as a trainer would, with the pool shared by the solvers. */
    static Batch batch(Problem problem, TrainingSolvers solvers, double[][] predicted, double[][] costs) {
        Batch batch = new Batch(costs.length, problem, solvers);
        for (int row = 0; row < costs.length; row++) {
            batch.open(row, problem);
            System.arraycopy(predicted[row], 0, batch.predicted(row), 0, problem.size());
            System.arraycopy(costs[row], 0, batch.target(row).costs(), 0, problem.size());
            batch.solver(row).minimize(costs[row], batch.target(row).decision());
        }
        return batch;
    }

    public static double[][] gaussians(long seed, int rows, int columns, double mean) {
        Randomness random = new Randomness(seed);
        double[][] values = new double[rows][columns];
        for (double[] row : values) {
            Arrays.setAll(row, column -> mean + random.nextGaussian());
        }
        return values;
    }
}
