package org.foresolve.io.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.problem.knapsack.Knapsack;
import org.foresolve.support.InputException;
import org.foresolve.task.Norm;
import org.foresolve.task.Task;
import org.foresolve.task.Tradeoffs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemFileTest {
    private static final String KNAPSACK = """
            problem: {type: knapsack, items: items.csv, capacities: {weight: 0.3}}
            objectives: [{name: value, sense: max}, {name: risk, sense: min}]
            """;

    @TempDir
    Path folder;

    private Path items;

    @BeforeEach
    void writeItems() throws IOException {
        items = write("items.csv", "Item;Weight;value;risk;spread;note\ni10;0,2;5;1;0,5;new\ni9;0,1;3;2;1,5;old\n");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private ProblemFile read(String yaml) throws IOException {
        return ProblemFile.read(write("problem.yaml", yaml));
    }

    @Test
    void readsItemsInNaturalOrderWithTheirOwnCosts() throws IOException {
        ProblemFile file = read(KNAPSACK);
        Instance instance = file.ownCosts().get(0);

        assertThat(file.files()).containsExactly(folder.resolve("problem.yaml"), items);
        assertThat(instance.problem().variables()).containsExactly("i9", "i10");
        assertThat(((Knapsack) instance.problem()).weights()).isEqualTo(new double[][] {{0.1, 0.2}});
        assertThat(instance.costs()).isEqualTo(new double[][] {{-3, -5}, {2, 1}});
    }

    @Test
    void readsTradeoffsAndRobustnessByObjective() throws IOException {
        Task task = read(KNAPSACK + """
                tradeoffs:
                  preferences: [{risk: 1, value: 3}, {risk: 2}]
                  scale: none
                  reference: {risk: 9, value: 1}
                robustness:
                  norm: linf
                  radius: {risk: 2, value: 4}
                  scale: {value: spread, risk: residual}
                """).ownCosts().task();

        assertThat(task.tradeoffs().listed()).containsExactly(new double[] {0.75, 0.25}, new double[] {0, 1});
        assertThat(task.tradeoffs().scale()).isEqualTo(Tradeoffs.Scale.NONE);
        assertThat(task.tradeoffs().point()).containsExactly(1, 9);
        assertThat(task.robustness().norm()).isEqualTo(Norm.LINF);
        assertThat(task.robustness().radii()).containsExactly(4, 2);
        assertThat(task.robustness().scales()).containsExactly(new double[] {1.5, 0.5}, new double[0]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tradeofs: {}                                 | line 3, tradeofs: Unknown key 'tradeofs'. Did you mean 'tradeoffs'?
            data: {instanse: day}                        | data.instanse: Unknown key 'instanse'. Did you mean 'instance'?
            data: {encoding: ansi-ish}                   | data.encoding: Unknown encoding
            data: {date-format: iso}                     | data.date-format: The format 'iso'
            data: {forecasts: {value: v}}                | data.forecasts: The key 'risk' is missing
            tradeoffs: {preferences: 0}                  | tradeoffs.preferences: There must be 1 to
            tradeoffs: {preferences: [{valeu: 1}]}       | Did you mean 'value'?
            tradeoffs: {reference: given}                | Known: nadir-margin, double-nadir, origin.
            robustness: {radius: 2}                      | robustness.radius: One radius cannot serve several objectives
            robustness: {norm: l2}                       | robustness: Robustness needs either a radius
            robustness: {coverage: 0.9, scale: spred}    | robustness.scale: Unknown scale 'spred'. Did you mean 'spread'?
            robustness: {coverage: 0.9, scale: note}     | items.csv, line 2, column 'note'
            objectives: []                               | line 3: The key 'objectives' is already on line 2
            data: {features: [a}                         | line 3, column 20: This is not valid YAML
            """)
    void namesThePlaceOfAFault(String line, String message) {
        assertThatThrownBy(() -> read(KNAPSACK + line))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesDeepNestingAndExplodingAliases() {
        assertThatThrownBy(() -> read("data: " + "[".repeat(10_000))).hasMessageContaining("nested more than 20 deep");

        StringBuilder bomb = new StringBuilder("a0: &a0 [x]\n");
        for (int level = 1; level < 40; level++) {
            bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(level, level, level - 1, level - 1));
        }
        assertThatThrownBy(() -> read(bomb.toString())).hasMessageContaining("which is the limit");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "item,value,risk\ni10,7,8\ni9,5,6\n",
                "instance,variable,value,risk,comment\nx,i9,5,6,a\nx,i10,7,8,12\n",
                "value[i9],value[i10],risk[i9],risk[i10]\n5,7,6,8\n"
            })
    void readsCostsInAnyLayout(String table) throws IOException {
        Dataset costs = read(KNAPSACK).costs(write("costs.csv", table), note -> {});

        assertThat(costs.size()).isEqualTo(1);
        assertThat(costs.schema().features()).isEmpty();
        assertThat(costs.get(0).costs()).isEqualTo(new double[][] {{-5, -7}, {6, 8}});
    }

    @Test
    void refusesCostsWithAGap() throws IOException {
        Path costs = write("costs.csv", "item,value,risk\ni9,5,6\ni10,7,\n");
        assertThatThrownBy(() -> read(KNAPSACK).costs(costs, note -> {}))
                .hasMessageContainingAll("column 'risk'", "variable 'i10'");
    }

    @Test
    void takesCapacitiesFromTheHistoryAndAFixedObjectiveFromTheItems() throws IOException {
        List<String> notes = new ArrayList<>();
        Dataset history = read(KNAPSACK.replace("0.3", "{column: room}"))
                .history(write("history.csv", "room;value[i9];value[i10]\n0,25;1;2\n"), notes::add);

        assertThat(((Knapsack) history.get(0).problem()).capacities()).containsExactly(0.25);
        assertThat(history.get(0).costs()).isEqualTo(new double[][] {{-1, -2}, {2, 1}});
        assertThat(notes.get(0)).contains("has no risk");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            item,weight/a,1/a,2 | line 3, column 'item': The item 'a' is listed twice
            item,weight/a,-1    | line 2, column 'weight': '-1' is negative
            item,mass/a,1       | line 1: There is no column 'weight'
            item,weight         | There are no rows
            """)
    void refusesFaultyItems(String lines, String message) throws IOException {
        write("items.csv", lines.replace('/', '\n'));
        assertThatThrownBy(() -> read(KNAPSACK)).hasMessageContaining(message);
    }
}
