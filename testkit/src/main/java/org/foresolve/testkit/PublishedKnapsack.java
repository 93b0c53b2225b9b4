package org.foresolve.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A knapsack of the shared collection, with its values negated into costs.
 *
 * @param weights as {@code [constraint][item]}
 * @param costs as {@code [objective][item]}
 * @param front the published points, in lexicographic order
 */
public record PublishedKnapsack(double[][] weights, double[] capacities, double[][] costs, double[][] front) {
    public static PublishedKnapsack read(Path folder) throws IOException {
        String meta = Files.readString(folder.resolve("meta.json"));
        int list = meta.indexOf('[', meta.indexOf("\"capacities\""));
        double[] capacities = numbers(meta.substring(list + 1, meta.indexOf(']', list)));
        double[][] items = rows(folder.resolve("items.csv"));
        double[][] weights = new double[capacities.length][];
        Arrays.setAll(weights, constraint -> column(items, 1 + constraint));
        double[][] costs = new double[items[0].length - 1 - weights.length][];
        Arrays.setAll(costs, objective -> negated(column(items, 1 + weights.length + objective)));
        double[][] front = Arrays.stream(rows(folder.resolve("front.csv")))
                .map(PublishedKnapsack::negated)
                .sorted(Arrays::compare)
                .toArray(double[][]::new);
        return new PublishedKnapsack(weights, capacities, costs, front);
    }

    private static double[][] rows(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(PublishedKnapsack::numbers)
                .toArray(double[][]::new);
    }

    private static double[] numbers(String line) {
        return Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray();
    }

    private static double[] column(double[][] rows, int column) {
        return Arrays.stream(rows).mapToDouble(row -> row[column]).toArray();
    }

    private static double[] negated(double[] values) {
        return Arrays.stream(values).map(value -> 0 - value).toArray();
    }
}
