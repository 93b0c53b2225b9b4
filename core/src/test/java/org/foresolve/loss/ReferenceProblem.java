package org.foresolve.loss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.foresolve.problem.Problem;
import org.foresolve.problem.knapsack.Knapsack;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.testkit.SharedData;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One problem of PyEPO's stored outputs. The sign turns its costs and gradients into minimised ones. */
public record ReferenceProblem(JsonNode json, Problem problem, double sign) {
    private static final double TOLERANCE = 1e-4;

    public static List<ReferenceProblem> all() {
        JsonNode problems = new JsonMapper()
                .readTree(SharedData.file("losses/pyepo-losses.json"))
                .get("problems");
        return List.of(
                new ReferenceProblem(problems.get(0), grid(rows(problems.get(0).get("arcs"))), 1),
                new ReferenceProblem(problems.get(1), knapsack(problems.get(1)), -1));
    }

    /** Returns the minimised costs at a JSON pointer, a row for each sample. */
    public double[][] costs(String pointer) {
        double[][] costs = rows(json.at(pointer));
        for (double[] row : costs) {
            Vectors.scale(row, sign);
        }
        return costs;
    }

    public static double[] numbers(JsonNode array) {
        return array.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }

    static double[][] rows(JsonNode matrix) {
        return matrix.valueStream().map(ReferenceProblem::numbers).toArray(double[][]::new);
    }

    public static void assertMatches(String what, double[] actual, double... expected) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            assertThat(actual[i])
                    .as("%s, entry %d", what, i)
                    .isCloseTo(expected[i], within(TOLERANCE * (1 + Math.abs(expected[i]))));
        }
    }

    private static Problem grid(double[][] arcs) {
        List<String> from = Stream.of(arcs).map(arc -> "n" + (int) arc[0]).toList();
        List<String> to = Stream.of(arcs).map(arc -> "n" + (int) arc[1]).toList();
        return new ShortestPath(Graph.of(from, to), "n0", "n15");
    }

    private static Problem knapsack(JsonNode json) {
        double[][] weights = rows(json.get("weights"));
        return new Knapsack(
                Toy.names(weights[0].length), List.of("weight", "volume"), weights, numbers(json.get("capacities")));
    }

    @Override
    public String toString() {
        return json.get("name").asString();
    }
}
