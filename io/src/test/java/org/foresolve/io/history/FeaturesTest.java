package org.foresolve.io.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.io.history.Folder.SELECT_ONE;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FeaturesTest {
    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new Folder(path);
    }

    /** Returns a history whose one feature has these cells. */
    private Dataset history(String data, String... cells) {
        return folder.history(
                SELECT_ONE + "data: {" + data + "}",
                "x;price[a];comfort[a]\n" + String.join(";1;2\n", cells) + ";1;2\n");
    }

    private static double[] numbers(Dataset data) {
        return data.instances().stream()
                .mapToDouble(instance -> instance.numbers()[0])
                .toArray();
    }

    private static List<String> categories(Dataset data) {
        return data.instances().stream()
                .map(instance -> instance.categories()[0])
                .toList();
    }

    private Dataset later(Dataset history, String... cells) {
        return Instances.unlabelled(
                history.schema(), folder.write("new.csv", "X\n" + String.join("\n", cells)), folder.notes::add);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-01-31",
                "2024/1/31",
                "31/01/2024",
                "1/31/24",
                "31.01.2024",
                "31-Jan-24",
                "Wed, January 31st, 2024",
                "2024-01-31 00:00:00",
                "1/31/2024 12:00 AM"
            })
    void readsDates(String date) {
        Dataset history = history("", date);
        assertThat(history.schema().features()).containsExactly(new Feature("x", Feature.Kind.DATE));
        assertThat(numbers(history)).containsExactly(19_753);
    }

    @Test
    void takesTheTimeOfDayAsWritten() {
        assertThat(numbers(history("", "1970-01-02T06:00:00.000+02:00", "1970-01-02 6:00 PM")))
                .containsExactly(1.25, 1.75);
    }

    @Test
    void settlesDayAndMonthByTheColumnOrTheFormatAndRemembers() {
        Dataset history = history("", "01/02/1970", "13/01/1970");
        assertThat(numbers(history)).containsExactly(31, 12);
        assertThat(numbers(later(history, "02/01/1970", "1970-01-03"))).containsExactly(1, 2);
        assertThatThrownBy(() -> later(history, "01/13/1970"))
                .hasMessageContaining("line 2, column 'X': '01/13/1970' is not day-first");

        assertThat(numbers(history("date-format: '%m/%d/%Y'", "01/02/1970"))).containsExactly(1);
        assertThatThrownBy(() -> history("", "01/01/1970", "01/02/1970"))
                .hasMessageContainingAll("line 3", "data.date-format");
    }

    @Test
    void readsBooleansAsNumbers() {
        Dataset history = history("", "TRUE", "no", "", "1");
        assertThat(Arrays.toString(numbers(history))).isEqualTo("[1.0, 0.0, NaN, 1.0]");
        assertThat(numbers(later(history, "0", "Yes"))).containsExactly(0, 1);
        assertThatThrownBy(() -> later(history("", "2", "3"), "yes")).hasMessageContaining("'yes' is not a number");
    }

    @Test
    void spellsACategoryAsMostCellsDo() {
        Dataset history = history("", "SUN", "Sun", "Sun", "rain", "NA");
        assertThat(categories(history)).containsExactly("Sun", "Sun", "Sun", "rain", "");
        assertThat(categories(later(history, "sun", "hail"))).containsExactly("Sun", "hail");
    }

    @Test
    void takesListedNumbersAsCategories() {
        assertThat(categories(history("categorical: x", "1", "1.0", "2", "3+"))).containsExactly("1", "1", "2", "3+");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 500})
    void refusesAStrayWordWhereverItStands(int row) {
        String[] cells = IntStream.range(0, 501)
                .mapToObj(i -> i == row ? "calm" : Integer.toString(i % 2))
                .toArray(String[]::new);
        assertThatThrownBy(() -> history("", cells))
                .hasMessageContainingAll("line " + (row + 2) + ", column 'x': 'calm'", "data.categorical");
    }

    @Test
    void refusesNumbersThatFollowALongRunOfOneWord() {
        String[] cells = IntStream.range(0, 400)
                .mapToObj(i -> i < 300 ? "unknown" : Integer.toString(i))
                .toArray(String[]::new);
        assertThatThrownBy(() -> history("", cells))
                .hasMessageContaining("line 2, column 'x': 'unknown' is not a number");
    }

    @Test
    void refusesUnitsAndImpossibleDates() {
        assertThatThrownBy(() -> history("", "3 kW", "4.5 kW", "7 kW")).hasMessageContaining("Take 'kW' out");
        assertThatThrownBy(() -> history("", "2023-02-28", "2023-02-29"))
                .hasMessageContaining("line 3, column 'x': '2023-02-29' is not a date");
    }

    @ParameterizedTest
    @CsvSource({"ab/cd/ef, as an id does", "NA/NA, it is empty", "ok/ok, only one value"})
    void saysWhyAColumnIsNotLearnedFrom(String cells, String reason) {
        assertThat(history("", cells.split("/")).schema().features()).isEmpty();
        assertThat(folder.notes.get(0)).contains("Not learning from 'x'", reason);
    }

    @Test
    void keepsAnUnusedObjectiveOutOfTheFeatures() {
        String table = "x[0],price[0],price[1],comfort[0],comfort[1],co2[0],co2[1]\n1,2,3,4,5,6,7\n";

        assertThat(folder.history(SELECT_ONE, table).schema().features()).containsExactly(Feature.number("x[0]"));
        assertThat(folder.notes.get(0)).startsWith("Not learning from co2[...]");
        assertThat(folder.history(SELECT_ONE + "data: {features: co2}", table)
                        .get(0)
                        .numbers())
                .containsExactly(6, 7);
        assertThatThrownBy(() -> folder.history(SELECT_ONE + "data: {features: price}", table))
                .hasMessageContaining("column 'price[0]': This is an outcome");
    }

    @Test
    void namesForecastsAsTheModelLooksForThem() {
        Dataset history = folder.history(
                SELECT_ONE + "data: {features: [], forecasts: {comfort: c, price: p}}",
                "price[a],comfort[a],P [A],C[a]\n1,2,3,4\n");

        assertThat(history.schema().forecasts()).containsExactly("p", "c");
        assertThat(history.schema().features()).containsExactly(Feature.number("c[a]"), Feature.number("p[a]"));
    }
}
