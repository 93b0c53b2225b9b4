package org.foresolve.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Default settings, trained on the first 80% of public data and scored on the rest. */
class RealDataTest {
    @TempDir
    Path folder;

    @Test
    void hedgesEnergyBetterThanWeightedSums() throws IOException {
        assertThat(autoOverBaselines("""
                        problem: {type: select, count: 12}
                        objectives: [{name: price, sense: min}, {name: co2, sense: min}]
                        data: {instance: day, variable: slot}
                        """, SharedData.file("energy/icon.csv"))).isLessThan(0.7);
    }

    @Test
    void hedgesRoutesBetterThanWeightedSums() throws IOException {
        assertThat(autoOverBaselines(
                        """
                        problem: {type: shortest-path, arcs: "%s", source: 1221, target: 1256}
                        objectives: [{name: time, sense: min}, {name: spread, sense: min}]
                        data: {instance: instance, variable: arc}
                        """.formatted(SharedData.file("la-travel-times/arcs.csv")),
                        SharedData.file("la-travel-times/learning.csv")))
                .isLessThan(0.3);
    }

    @Test
    void routesBetterForLearningFromIncompleteDaysToo() throws IOException {
        Path problem = Files.writeString(
                folder.resolve("problem.yaml"), """
                problem: {type: shortest-path, arcs: "%s", source: 1221, target: 1256}
                objectives: [{name: mean}, {name: high}]
                data: {instance: day, variable: arc, features: [day]}
                """.formatted(SharedData.file("la-travel-times/arcs.csv")));
        List<String> rows = Files.readAllLines(SharedData.file("la-travel-times/times_am.csv"));
        Map<String, List<String>> days =
                rows.stream().skip(1).collect(groupingBy(row -> row.split(",", 2)[0], TreeMap::new, toList()));
        List<List<String>> all = List.copyOf(days.values());
        List<List<String>> earlier = all.subList(0, all.size() * 4 / 5);
        List<List<String>> complete = earlier.stream()
                .filter(day -> day.stream().noneMatch(row -> row.endsWith(",")))
                .toList();
        Path later = table("later.csv", rows.get(0), all.subList(earlier.size(), all.size()));

        Run withGaps = trainAndEvaluate(problem, table("all.csv", rows.get(0), earlier), later);
        Run without = trainAndEvaluate(problem, table("complete.csv", rows.get(0), complete), later);

        assertThat(withGaps.err()).contains("Left out 71 of 109 instances");
        assertThat(regret(withGaps.out())).isLessThan(regret(without.out()));
    }

    private Path table(String name, String header, List<List<String>> days) throws IOException {
        return Files.write(
                folder.resolve(name),
                Stream.concat(Stream.of(header), days.stream().flatMap(List::stream))
                        .toList());
    }

    private Run trainAndEvaluate(Path problem, Path history, Path later) {
        Path model = folder.resolve("routes.foresolve");
        Run.output("train", problem, history, "-o", model);
        return Run.of("evaluate", model, later, "--format", "json");
    }

    private double autoOverBaselines(String problemText, Path history) throws IOException {
        Path problem = Files.writeString(folder.resolve("problem.yaml"), problemText);
        double baseline = regret(Run.output(
                "compare", problem, history, "--methods", "average,mse", "--predictor", "linear", "--format", "json"));
        return regret(Run.output("compare", problem, history, "--methods", "auto", "--format", "json")) / baseline;
    }

    private static double regret(String ranking) {
        return Run.numbers(ranking, "hypervolumeRegret").get(0);
    }
}
