package org.foresolve.milp.format;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.milp.Fixtures.write;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.Variable;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelFilesTest {
    static final String LP = """
            \\* As PuLP writes it *\\
            Maximize
            gain: 3 x_(0,_1) + 2.5e0 flow[a-b]
              - count + 7
            Subject To
            limit: x_(0,_1) + 2 flow[a-b] - flow[a-b] <= 4
            band: -2 <= flow[a-b] - count <= 6
            fixed: count + open = 1
            Bounds
             -inf <= x_(0,_1) <= 3
             flow[a-b] free
             -1 <= count <= 8
            Generals
            count
            Binaries
            open
            End
            """;

    static final String MPS = """
            NAME example
            OBJSENSE
                MAX
            ROWS
             N gain
             L limit
             G band
             E fixed
            COLUMNS
             x_(0,_1) gain 3 limit 1
             flow[a-b] gain 2.5 limit 1
             flow[a-b] band 1
             M1 'MARKER' 'INTORG'
             count gain -1 band -1
             count fixed 1
             open fixed 1
             M2 'MARKER' 'INTEND'
            RHS
             rhs gain -7 limit 4
             rhs band -2 fixed 1
            RANGES
             rng band 8
            BOUNDS
             MI bnd x_(0,_1)
             UP bnd x_(0,_1) 3
             FR bnd flow[a-b]
             LO bnd count -1
             UP bnd count 8
            ENDATA
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"model.lp", "model.mps", "MODEL.MOP"})
    void bothFormatsGiveTheSameModelHoweverTheyAreSaved(String name) throws IOException {
        String text = name.endsWith("lp") ? LP : MPS;
        Path compressed = folder.resolve(name + ".gz");
        try (OutputStream output = new GZIPOutputStream(Files.newOutputStream(compressed))) {
            output.write(text.getBytes(UTF_8));
        }

        assertIsTheExample(ModelFiles.read(compressed));
        assertIsTheExample(read(name, text));
        assertIsTheExample(read(name, "\uFEFF" + text.replace("\n", "\r\n\r\n")));
        assertIsTheExample(read(name, text.strip().replace(' ', '\t').replace('\n', '\r')));
    }

    @Test
    void fixedMpsMayHaveSpacesInNames() {
        LinearModel model = read("fixed.mps", """
                NAME          SPACES
                ROWS
                 N  MY COST
                 E  ROW ONE
                COLUMNS
                    FIRST X   MY COST            1.5   ROW ONE             2.
                RHS
                              ROW ONE            1D1
                RANGES
                              ROW ONE             -4
                BOUNDS
                 UP           FIRST X             -3
                ENDATA
                """);

        assertThat(model.variables()).containsExactly(new Variable("FIRST X", NEGATIVE_INFINITY, -3, false));
        assertThat(describe(model)).containsExactly("ROW ONE: 6.0 <= [2.0] <= 10.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            lp  | <= 4        | <= four            | line 6: Expected a number, but found 'four'
            lp  | 2.5e0       | 2,5                | Use a decimal point
            lp  | + 7         | + [ count^2 ] / 2  | line 4: Quadratic terms are not supported
            lp  | fixed:      | limit:             | line 8: The constraint 'limit' is named twice
            lp  | open = 1    | open = 1 -> x >= 1 | Indicator constraints are not supported
            lp  | Generals    | Semi-continuous    | Semi-continuous variables are not supported
            lp  | 3 x_        | 1e30 x_            | line 3: The coefficient 1e30 is too large
            lp  | End         | ""                 | but found the end of the file
            mps | count fixed | count fixd         | line 15: Unknown row 'fixd'. Did you mean 'fixed'?
            mps | band 8      | band NaN           | line 22: 'NaN' is not a number
            mps | FR bnd      | SC bnd             | line 26: Semi-continuous variables are not supported
            mps | RANGES      | QUADOBJ            | line 21: Quadratic terms are not supported
            mps | ENDATA      | ""                 | may be cut short
            txt | NAME        | NAME               | End it in .lp, .mps or .mop
            """)
    void faultsAreNamedWithTheirPlace(String extension, String right, String wrong, String message) {
        String text = (extension.equals("lp") ? LP : MPS).replace(right, wrong);

        assertThatThrownBy(() -> read("bad." + extension, text))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("bad." + extension, message);
    }

    private LinearModel read(String name, String text) {
        return ModelFiles.read(write(folder.resolve(name), text));
    }

    private static void assertIsTheExample(LinearModel model) {
        assertThat(model.variables())
                .containsExactly(
                        new Variable("x_(0,_1)", NEGATIVE_INFINITY, 3, false),
                        new Variable("flow[a-b]", NEGATIVE_INFINITY, POSITIVE_INFINITY, false),
                        new Variable("count", -1, 8, true),
                        new Variable("open", 0, 1, true));
        assertThat(describe(model))
                .containsExactly(
                        "limit: -Infinity <= [1.0, 1.0, 0.0, 0.0] <= 4.0",
                        "band: -2.0 <= [0.0, 1.0, -1.0, 0.0] <= 6.0",
                        "fixed: 1.0 <= [0.0, 0.0, 1.0, 1.0] <= 1.0");
        assertThat(model.objectives().get(0).objective()).isEqualTo(Objective.max("gain"));
        assertThat(model.objectives().get(0).constant()).isEqualTo(7);
        assertThat(model.costs()).isDeepEqualTo(new double[][] {{-3, -2.5, 1, 0}});
    }

    private static List<String> describe(LinearModel model) {
        return model.constraints().stream()
                .map(row -> row.name() + ": " + row.lower() + " <= "
                        + Arrays.toString(row.terms().toDense(model.variables().size(), 1)) + " <= " + row.upper())
                .toList();
    }
}
