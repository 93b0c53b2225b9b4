package org.foresolve.io.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import blue.strategic.parquet.ParquetWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.schema.MessageTypeParser;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.foresolve.support.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final String CLEAN = "day,wind speed\n2024-01-31,1.5\n2024-02-01,1200.25\n";
    private static final List<String> CONTENT = List.of("2024-01-31 1.5", "2024-02-01 1200.25");

    @TempDir
    Path folder;

    private static List<String> content(Table table) {
        try (table) {
            int day = table.column("day");
            int wind = table.column("wind_speed");
            List<String> rows = new ArrayList<>();
            while (table.next()) {
                rows.add(table.name(day) + " " + table.numberOrNaN(wind));
            }
            return rows;
        }
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("t.csv"), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "day;wind speed\n2024-01-31;1,5\n2024-02-01;1.200,25\n",
                "day\twind speed\r\n2024-01-31\t1,5\r\n2024-02-01\t1200,25",
                "\ufeff\"day\",\"wind speed\"\n\"2024-01-31\",\"1.5\"\n\"2024-02-01\",\"1,200.25\"\n",
                "Weather report\n\n Wind Speed , DAY \n1.5,2024-01-31\n,\n\n1200.25,2024-02-01\n",
                ",day,wind speed\n0,2024-01-31,1.5\n1,2024-02-01,1200.25\n",
                "sep=;\nday;wind speed;\n2024-01-31;1.5;\n2024-02-01;1200.25;\n"
            })
    void readsTextAsPeopleSaveIt(String text) throws IOException {
        assertThat(content(Table.open(write(text)))).isEqualTo(CONTENT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            day,wind speed/a,1/b,calm      | line 3, column 'wind speed': 'calm' is not a number
            day,wind speed/a,-Infinity     | line 2, column 'wind speed': '-Infinity' is not finite
            day,wind speed/a,1e999         | line 2, column 'wind speed': '1e999' is not finite
            day;wind speed/a;1.234         | Set data.decimal
            day;wind speed/a;1.5/b;2,5     | line 3, column 'wind speed': '2,5' does not use the decimal point
            day,wind sped/a,1              | line 1: There is no column 'wind_speed'. Is 'wind sped' meant?
            day,day,wind speed/a,b,1       | Columns 1 and 2 are both named 'day'
            day,wind speed/a,1/b,2/c,3,4   | line 4: The row has 3 cells
            day,wind speed/a,1/b,2/c       | line 4: The row, which starts with 'c', has 1
            day,wind speed/a,1/"b,2        | line 3 has a stray or unclosed quote
            day,wind speed/a,1/Total,1     | line 3: The last row looks like a row of totals
            1,2/3,4                        | The first row holds numbers
            /                              | The table is empty
            """)
    void namesThePlaceOfAFault(String lines, String message) throws IOException {
        Path file = write(lines.replace('/', '\n'));
        assertThatThrownBy(() -> content(Table.open(file)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(message);
    }

    @Test
    void decodesOnlyTheStatedEncoding() throws IOException {
        Path file = Files.write(
                folder.resolve("t.csv"), "day;wind speed\nMärz;1.234\n".getBytes(StandardCharsets.ISO_8859_1));

        assertThatThrownBy(() -> Table.open(file)).hasMessageContaining("data.encoding");
        assertThat(content(Table.open(file, new TableFormat(StandardCharsets.ISO_8859_1, ',', ""))))
                .containsExactly("März 1234.0");
    }

    @ParameterizedTest
    @CsvSource({"'1,5;2,5;3.5', 1234.0", "'1,5;2.5;3.5', 1.234"})
    void settlesThreeDecimalsByMostOtherColumns(String others, String expected) throws IOException {
        assertThat(content(Table.open(write("day;wind speed;x;y;z\na;1.234;" + others))))
                .containsExactly("a " + expected);
    }

    @Test
    void unpacksGzip() throws IOException {
        Path file = folder.resolve("t.csv.GZ");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(CLEAN.getBytes(UTF_8));
        }
        assertThat(content(Table.open(file))).isEqualTo(CONTENT);
        assertRefusedWhenCutShort(file);
    }

    @Test
    void readsTheSheetThatHoldsATable() throws IOException {
        Path file = workbook("2024");
        assertThat(content(Table.open(file))).isEqualTo(CONTENT);
        assertRefusedWhenCutShort(file);
    }

    @Test
    void asksWhichOfSeveralSheets() throws IOException {
        Path file = workbook("2023", "2024");
        assertThatThrownBy(() -> Table.open(file))
                .hasMessageContaining("2023, 2024. Name the one to read in data.sheet");
        assertThat(content(Table.open(file, new TableFormat(UTF_8, ',', "2024"))))
                .isEqualTo(CONTENT);
    }

    @Test
    void readsParquet() throws IOException {
        Path file = folder.resolve("t.parquet");
        var schema = MessageTypeParser.parseMessageType(
                "message t { required int32 day (DATE); optional double wind_speed; }");
        try (ParquetWriter<Integer> writer = ParquetWriter.writeFile(schema, file.toFile(), (row, values) -> {
            values.write("day", (int) LocalDate.of(2024, 1, 31).toEpochDay() + row);
            if (row == 0) {
                values.write("wind_speed", 1.234);
            }
        })) {
            writer.write(0);
            writer.write(1);
        }
        assertThat(content(Table.open(file))).containsExactly("2024-01-31 1.234", "2024-02-01 NaN");
        assertRefusedWhenCutShort(file);
    }

    @Test
    void readsRowsOfValuesWithTheSameErrors() {
        List<String> header = List.of("day", "wind speed");
        List<List<Object>> rows =
                List.of(List.of(LocalDateTime.of(2024, 1, 31, 0, 0), 1.5f), List.of("2024-02-01", 1200.25));
        assertThat(content(Table.of("frame", header, rows.iterator()))).isEqualTo(CONTENT);

        Table infinite = Table.of(
                "frame", header, List.of(List.of("a", Double.POSITIVE_INFINITY)).iterator());
        assertThatThrownBy(() -> content(infinite))
                .hasMessageStartingWith("frame, line 2, column 'wind speed': 'Infinity'");
    }

    @Test
    void readsPointsWithoutTheIndex() throws IOException {
        assertThat(Points.read(write(",f1,f2\n0,1,3\n1,2,2.5\n"))).isEqualTo(new double[][] {{1, 3}, {2, 2.5}});
    }

    @Test
    void ordersNamesNaturally() {
        List<String> names = List.of("01", "1", "2", "10", "A", "a", "a2", "a2b", "A10", "b");
        List<String> shuffled = new ArrayList<>(names);
        Collections.shuffle(shuffled, new Random(1));
        shuffled.sort(NaturalOrder.INSTANCE);
        assertThat(shuffled).isEqualTo(names);
    }

    @Test
    void keepsNumbersInANameApart() {
        assertThat(Spelling.key("X 1 23")).isEqualTo(Spelling.key("x_1_23")).isNotEqualTo(Spelling.key("x_12_3"));
    }

    private Path workbook(String... sheets) throws IOException {
        Path file = folder.resolve("t.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook workbook = new Workbook(out, "test", null)) {
            workbook.newWorksheet("Read me").value(0, 0, "Exported on Monday");
            for (String name : sheets) {
                Worksheet sheet = workbook.newWorksheet(name);
                sheet.value(0, 0, "Weather report");
                sheet.value(2, 0, "Day");
                sheet.value(2, 1, "Wind speed");
                for (int row = 0; row < 2; row++) {
                    sheet.value(3 + row, 0, LocalDate.of(2024, 1, 31).plusDays(row));
                    sheet.style(3 + row, 0).format("dd/mm/yyyy").set();
                    sheet.value(3 + row, 1, row == 0 ? 1.5 : 1200.25);
                    sheet.style(3 + row, 1).format("0.0 \"yd/h\"").set();
                }
            }
        }
        return file;
    }

    private static void assertRefusedWhenCutShort(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
        assertThatThrownBy(() -> content(Table.open(file)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Check that it is whole");
    }
}
