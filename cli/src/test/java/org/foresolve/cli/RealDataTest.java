package org.foresolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
