package org.foresolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.foresolve.io.file.ModelFile;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Models that a release wrote. They are never written again, and must open, whole, in every later release. */
class StoredModelsTest {
    private static final Path FOLDER = SharedData.projectRoot().resolve("cli/src/test/resources/models");

    @ParameterizedTest
    @ValueSource(strings = {"1-depot-auto", "1-grid-robust-dfl", "1-knapsack-conditioned", "1-portfolio-dfl"})
    void decideAsTheyDidWhenTheyWereSaved(String name) throws IOException {
        Path model = FOLDER.resolve(name + ".foresolve");
        String saved = Files.readString(FOLDER.resolve(name + ".jsonl"));

        String now =
                Run.output("decide", model, FOLDER.resolve(name + ".csv"), "--rule", "weighted", "--format", "jsonl");

        String number = "(?<=:)-?[\\d.]+(E-?\\d+)?";
        assertThat(now.replaceAll(number, "#")).isEqualTo(saved.replaceAll(number, "#"));
        assertThat(Run.numbers(now, "[^\"]+"))
                .zipSatisfy(
                        Run.numbers(saved, "[^\"]+"),
                        (found, wanted) -> assertThat(found).isCloseTo(wanted, withinPercentage(1e-4)));
        assertThat(ModelFile.toBytes(ModelFile.load(model)))
                .as("nothing is dropped")
                .isEqualTo(Files.readAllBytes(model));
    }
}
