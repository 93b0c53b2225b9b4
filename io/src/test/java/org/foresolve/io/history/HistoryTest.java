package org.foresolve.io.history;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.io.history.Folder.LONG;
import static org.foresolve.io.history.Folder.SELECT_ONE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.Layout;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.problem.select.Select;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new Folder(path);
    }

    @Test
    void ordersALongTableByNameAndTime() {
        Dataset history = folder.history(LONG, """
                wind,slot,comfort,day,price,sky,age
                1,s10,5,2024-01-02,10,sun,7
                2,s2,6,2024-01-01,20,rain,8
                3,s2,7,2024-01-02,30,sun,9
                4,s10,8,2024-01-01,40,sun,
                """);

        assertThat(history.task().problem().variables()).containsExactly("s2", "s10");
        assertThat(history.schema().features())
                .containsExactly(Feature.number("age"), Feature.category("sky"), Feature.number("wind"));
        assertThat(Folder.contents(history.instances()))
                .containsExactly(
                        "2024-01-01 [8.0, 2.0, NaN, 4.0] [rain, sun] [[20.0, 40.0], [-6.0, -8.0]] {}",
                        "2024-01-02 [9.0, 3.0, 7.0, 1.0] [sun, sun] [[30.0, 10.0], [-7.0, -5.0]] {}");
    }

    @Test
    void pointsAtACostThatStandsForSomethingElse() {
        String table = "x,price[a],price[b],comfort[a],comfort[b]\n" + "1,2,3e9,0,4\n".repeat(9) + "2,3,4e9,5,";
        folder.history(SELECT_ONE, table + "90");
        assertThat(folder.notes).noneMatch(note -> note.contains("usual"));

        folder.history(SELECT_ONE, table + "999999");
        assertThat(folder.notes).anyMatch(note -> note.contains("'10': 'comfort' of the variable 'b' is 999999"));
        assertThatThrownBy(() -> folder.history(SELECT_ONE, table + "1e200"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("past the limit");
    }

    @Test
    void matchesTheColumnsOfAWideTableByName() {
        Dataset history = folder.history(SELECT_ONE, """
                Comfort [b],price[b],x,price[a],comfort[a]
                1,2,3,4,
                """);

        assertThat(history.schema().layout()).isEqualTo(Layout.WIDE);
        assertThat(history.get(0).costs()).isEqualTo(new double[][] {{4, 2}, {NaN, -1}});
    }

    @Test
    void givesTheSameInstancesForRowsInAnyOrder() {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < 300; row++) {
            rows.add(row / 12 + ",s" + row % 12 + ",k" + row % 7 + "," + row * 0.5 + "," + row + "," + -row + "\n");
        }
        String header = "day,slot,kind,wind,price,comfort\n";
        List<String> ordered = Folder.contents(
                folder.history(LONG, header + String.join("", rows)).instances());

        for (int seed = 0; seed < 5; seed++) {
            Collections.shuffle(rows, new Random(seed));
            assertThat(Folder.contents(
                            folder.history(LONG, header + String.join("", rows)).instances()))
                    .isEqualTo(ordered);
        }
    }

    @Test
    void keepsTheOrderOfInstancesThatAreNamedByWords() {
        Dataset history = folder.history(LONG, "day,slot,price,comfort\nmonday,a,1,2\nfriday,a,3,4\n");
        assertThat(history.instances()).extracting(Instance::name).containsExactly("monday", "friday");
    }

    @Test
    void keepsAndCountsIncompleteInstances() {
        Dataset history =
                folder.history(LONG, "day,slot,price,comfort\n1,a,1,2\n2,a,3,4\n2,b,5,6\n3,a,NA,7\n3,b,8,9\n");

        assertThat(history.get(0).costs()).isEqualTo(new double[][] {{1, NaN}, {-2, NaN}});
        assertThat(history.complete().instances()).extracting(Instance::name).containsExactly("2");
        assertThat(String.join(" ", folder.notes)).contains("no row for 1 of", "3 of costs", "1 of 3 instances");
    }

    @Test
    void sharesAProblemBetweenInstancesUnderEqualConditions() {
        Dataset history = folder.history(LONG.replace("count: 1", "count: {column: vans}") + "  available: open", """
                day,slot,vans,open,price,comfort
                1,b,1,no,closed,
                1,a,1,yes,1,2
                2,a,1.0,1,3,4
                2,b,,0,,
                3,a,2,1,5,6
                3,b,2,1,7,8
                """);

        assertThat(history.schema().features()).isEmpty();
        assertThat(Folder.contents(history.instances()).get(0)).isEqualTo("1 [] [] [[1.0, 0.0], [-2.0, 0.0]] {1}");
        assertThat(history.get(1).problem()).isSameAs(history.get(0).problem());
        assertThat(((Select) history.get(2).problem()).count()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,a,1,1,2/2,a,1,1,2/2,b,1,1,2/1,a,1,3,4 | line 5, column 'slot': The instance '1', which starts on line 2, has a second row
            1,a,1,1,2/1,c,1,1,2                     | line 3, column 'slot': Unknown variable 'c'
            1,a,1,1,2/1,b,1,Infinity,2              | line 3, column 'price': 'Infinity' is not finite
            1,a,1,1,2/,b,1,1,2                      | line 3, column 'day': The cell is empty
            1,a,1,1,2/1,b,2,1,2                     | line 3, column 'vans': '2' differs from '1'
            1,a,3,1,2/1,b,3,1,2                     | line 2, column 'vans', instance '1': The count is 3
            1,a,,1,2/1,b,,1,2                       | line 2, column 'vans': The cell is empty
            1,a,1,1,2                               | No row is about the variable 'b'
            """)
    void namesThePlaceOfAFaultInALongTable(String rows, String message) {
        folder.write("items.csv", "item\na\nb\n");
        String yaml = LONG.replace("count: 1", "count: {column: vans}, items: items.csv");
        assertThatThrownBy(() -> folder.history(yaml, "day,slot,vans,price,comfort\n" + rows.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("history.csv", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            day,price[a],price[b],comfort[a]/1,2,3,4   | line 1: There is no column 'comfort[b]'
            day,price[a],comfort[a],comfort[b]/1,2,3,4 | line 1: There is no column 'price[b]'
            day,price[a],Price[A],comfort[a]/1,2,3,4   | column 'Price[A]': This is the same column as 'price[a]'
            day,price[a],comfort[a]/1,2,3/1,4,5        | line 3, column 'day': The instance '1' is already on line 2
            day,price[a],comfort[a]/1,2,/2,4,          | No row has a value for 'comfort'
            day,slot,price,comfort/1,a,2,3             | data.instance and data.variable
            """)
    void namesThePlaceOfAFaultInAWideTable(String lines, String message) {
        assertThatThrownBy(() -> folder.history(SELECT_ONE + "data: {instance: day}", lines.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesAVariableColumnThatIsAnId() {
        String rows = IntStream.range(0, 20_000)
                .mapToObj(row -> row / 10 + ",r" + row + ",1,2\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> folder.history(LONG, "day,slot,price,comfort\n" + rows))
                .hasMessageContaining("Check that data.variable");
    }

    @Test
    void answersAnyDamageWithInstancesOrAComplaint() {
        String table =
                "day,slot,sky,at,price,comfort\n1,a,sun,31/01/2024 6:00,1.5,2\n1,b,sun,1 Feb 2024,3e-01,4\n2,a,rain,,5,6\n2,b,sun,,7,8\n";
        String alphabet = ",;\"\n .-:/0139eab[]{}&*!\0\u0663";
        SplittableRandom random = new SplittableRandom(1);
        int read = 0;
        for (int trial = 0; trial < 600; trial++) {
            StringBuilder damaged = new StringBuilder(trial % 3 == 0 ? LONG : table);
            for (int edit = 0; edit < 2; edit++) {
                int at = random.nextInt(damaged.length());
                damaged.replace(
                        at, at + random.nextInt(3), String.valueOf(alphabet.charAt(random.nextInt(alphabet.length()))));
            }
            try {
                read += (trial % 3 == 0
                                ? folder.history(damaged.toString(), table)
                                : folder.history(LONG, damaged.toString()))
                        .size();
            } catch (InputException e) {
                assertThat(e).hasMessageFindingMatch("history.csv|problem.yaml");
            }
        }
        assertThat(read).isPositive();
    }

    @Test
    void leavesTheOtherVariablesOfAModelAtTheirOwnCosts() {
        Task task = Task.of(new Select(List.of("a", "b"), 1), Objective.max("gain"));
        Subject model = new Subject() {
            @Override
            public List<Objective> objectives() {
                return task.objectives();
            }

            @Override
            public List<String> variables() {
                return task.problem().variables();
            }

            @Override
            public Task task(List<String> variables) {
                return task;
            }

            @Override
            public Optional<double[]> knownCosts(Objective objective) {
                return Optional.of(new double[] {7, 8});
            }

            @Override
            public boolean fillsIn() {
                return true;
            }
        };
        Keys keys = new Keys("day", List.of("slot"), "", Map.of(), TableFormat.DEFAULT);
        FeatureChoice wind = new FeatureChoice(List.of("wind"), List.of(), List.of(), DateOrder.UNSTATED);
        Path file = folder.write("history.csv", "day,slot,wind,gain\n1,b,2,3\n");

        try (Table table = Table.open(file)) {
            Dataset history = History.read(table, keys, wind, model, folder.notes::add);
            Dataset again = Instances.labelled(history.schema(), file, folder.notes::add);

            assertThat(history.get(0).costs())
                    .isEqualTo(new double[][] {{-7, -3}})
                    .isEqualTo(again.get(0).costs());
            assertThat(folder.notes).isEmpty();
        }
    }

    @Test
    void readsRealPricesAndEmissions() {
        Dataset history = folder.problem("""
                problem: {type: select, count: 12}
                objectives: [{name: price}, {name: co2}]
                data: {instance: day, variable: slot}
                """).history(SharedData.file("energy/icon.csv"));

        assertThat(history.size()).isEqualTo(550);
        assertThat(history.schema().variables()).isEqualTo(48);
        assertThat(history.schema().numeric()).hasSize(7);
        assertThat(history.instances().stream()
                        .flatMapToDouble(day -> Arrays.stream(day.costs()[0]))
                        .min())
                .hasValue(-47.74);
    }
}
