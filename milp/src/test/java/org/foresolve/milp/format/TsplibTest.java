package org.foresolve.milp.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.milp.Fixtures.write;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TsplibTest {
    static final String PLACES = """
            NAME : three
            TYPE : TSP
            DIMENSION : 3
            EDGE_WEIGHT_TYPE : EUC_2D
            NODE_COORD_SECTION
            2 3.0 4.1e0
            1 0 0
            3 -30 0
            EOF
            """;

    static final String MATRIX = """
            TYPE: TSP
            DIMENSION: 4
            EDGE_WEIGHT_TYPE: EXPLICIT
            EDGE_WEIGHT_FORMAT: UPPER_ROW
            EDGE_WEIGHT_SECTION
            12 13 14 23 24 34
            DISPLAY_DATA_SECTION
            1 0 0
            2 0 1
            3 1 1
            4 1 0
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"EUC_2D, 5, 30", "CEIL_2D, 6, 30", "MAN_2D, 7, 30", "MAX_2D, 4, 30", "ATT, 2, 10"})
    void coordinatesGiveDistancesAndAreKept(String type, double toSecond, double toThird) {
        Tsplib.Cities cities = read(PLACES.replace("EUC_2D", type));

        assertThat(cities.graph().arcs()).containsExactly("1>2", "1>3", "2>1", "2>3", "3>1", "3>2");
        assertThat(cities.distances()).startsWith(toSecond, toThird, toSecond);
        assertThat(cities.graph().y(cities.graph().indexOf("2"))).isEqualTo(4.1);
    }

    @ParameterizedTest
    @CsvSource({
        "FULL_MATRIX, 0 12 13 14 12 0 23 24 13 23 0 34 14 24 34 0",
        "UPPER_ROW, 12 13 14 23 24 34",
        "LOWER_COL, 12 13 14 23 24 34",
        "LOWER_ROW, 12 13 23 14 24 34",
        "UPPER_COL, 12 13 23 14 24 34",
        "UPPER_DIAG_ROW, 0 12 13 14 0 23 24 0 34 0",
        "LOWER_DIAG_COL, 0 12 13 14 0 23 24 0 34 0",
        "LOWER_DIAG_ROW, 0 12 0 13 23 0 14 24 34 0",
        "UPPER_DIAG_COL, 0 12 0 13 23 0 14 24 34 0"
    })
    void everyOrderGivesTheSameMatrix(String format, String numbers) {
        Tsplib.Cities cities = read(MATRIX.replace("UPPER_ROW", format).replace("12 13 14 23 24 34", numbers));

        assertThat(cities.distances()).containsExactly(12, 13, 14, 12, 23, 24, 13, 23, 34, 14, 24, 34);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            DIMENSION : 3 | DIMENSION : 2000000000 | line 3: DIMENSION is '2000000000'. It must be a whole number from 2 to 1000
            DIMENSION : 3 | DIMENSION : 4          | lists 3 cities, but DIMENSION is 4
            TYPE : TSP    | TYPE : CVRP            | line 2: Unknown TYPE 'CVRP'
            EUC_2D        | EUC2D                  | Did you mean 'EUC_2D'?
            3 -30 0       | 2 -30 0                | line 8: The city 2 is listed twice
            3 -30 0       | 3 -30,5 0              | line 8: '-30,5' is not a number
            EOF           | FIXED_EDGES_SECTION    | line 9: Unknown keyword 'FIXED_EDGES_SECTION'
            """)
    void faultsAreNamedWithTheirPlace(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(PLACES.replace(right, wrong))).hasMessageContainingAll("cities.tsp", message);
    }

    private Tsplib.Cities read(String text) {
        return Tsplib.read(write(folder.resolve("cities.tsp"), text));
    }
}
