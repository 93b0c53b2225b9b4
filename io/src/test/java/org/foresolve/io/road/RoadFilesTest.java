package org.foresolve.io.road;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.support.InputException;
import org.foresolve.testkit.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoadFilesTest {
    private static final String DIMACS = """
            c Two ways from 1 to 3
            p sp 3 4
            a 1 2 10
            a 2 3 0.5
            a 1 3 12
            a 1 3 -7
            """;
    private static final String DIMACS_NODES = "p aux sp co 3\nc west to east\nv 1 -73 41\nv 2 -72 40\nv 3 -71 39\n";
    private static final String TNTP = """
            <NUMBER OF NODES> 3
            <FIRST THRU NODE> 3
            <NUMBER OF LINKS> 3
            <END OF METADATA>

            ~ Init node Term node Capacity Length ;
            \t1\t2\t900\t1.5\t;
            \t2\t3\t800\t1\t;
            \t1\t3\t700\t4;
            """;
    private static final String TNTP_NODES = "node\tX\tY\t;\n1\t-73\t41\t;\n2\t-72\t40\t;\n3\t-71\t39\t;\n";
    private static final Graph TRIANGLE = Graph.numbered(new int[] {1, 2, 1}, new int[] {2, 3, 3});
    private static final int MUTANTS = 1500;

    @TempDir
    Path folder;

    @Test
    void dimacsReadsAlikeHoweverItWasSaved() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(DIMACS.getBytes(StandardCharsets.UTF_8));
        }
        List<Path> files = List.of(
                write("plain.gr", DIMACS),
                write("windows.gr", "\uFEFF" + DIMACS.replace("\n", "\r\n")),
                write("mac.gr", DIMACS.replace('\n', '\r')),
                write(
                        "loose.gr",
                        DIMACS.replace(" ", " \t").replace("\n", " \n\n").strip()),
                write("long.gr", "c padding\r\n".repeat(100_000) + DIMACS),
                Files.write(folder.resolve("packed.gr.gz"), packed.toByteArray()));

        for (Path file : files) {
            RoadNetwork network = readDimacs(file);
            assertThat(network.graph().arcs()).containsExactly("1>2", "2>3", "1>3", "1>3#2");
            assertThat(network.columns().get("time")).containsExactly(10, 0.5, 12, -7);
        }
    }

    @Test
    void utf16IsNamedAsTheCause() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.gr"), DIMACS, StandardCharsets.UTF_16);

        assertThatThrownBy(() -> readDimacs(file)).hasMessageContainingAll("wide.gr", "UTF-16");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    0.5      | 0,5               | line 4: The arc's cost is '0,5'
                    0.5      | ""                | line 4: The arc's cost is missing
                    0.5      | 1 2               | line 4: The line should end before '2'
                    a 2 3    | a 2 4             | line 4: There is no node 4
                    a 2 3    | e 2 3             | line 4: The line starts with 'e'
                    p sp     | c                 | line 3: An arc comes before the header
                    p sp     | p max             | line 2: A DIMACS network has one header
                    p sp 3 4 | p sp 3 100000000  | line 6: The file ends after 4 arcs
                    p sp 3 4 | p sp 3 100000001  | line 2: A network may have at most 100000000 arcs
                    """)
    void faultsOfDimacsAreNamedWithTheirLine(String right, String wrong, String message) throws IOException {
        Path file = write("bad.gr", DIMACS.replace(right, wrong).replace("\n", "\r\n"));

        assertThatThrownBy(() -> readDimacs(file)).hasMessageContaining("bad.gr, " + message);
    }

    @Test
    void filesOfOneNetworkMustListTheSameArcs() throws IOException {
        Map<String, Path> files = new TreeMap<>(
                Map.of("time", write("time.gr", DIMACS), "toll", write("toll.gr", DIMACS.replace("a 2 3", "a 3 2"))));

        assertThatThrownBy(() -> Dimacs.read(files))
                .hasMessageContainingAll("toll.gr, line 4: Arc 2 leads from 3 to 2", "time.gr has it from 2 to 3");
    }

    @Test
    void noRoutePassesBelowTheFirstThroughNode() throws IOException {
        assertThat(shortestLength(TNTP)).isEqualTo(4);
        assertThat(shortestLength(TNTP.replace("THRU NODE> 3", "THRU NODE> 2"))).isEqualTo(2.5);
    }

    @Test
    void commentMayNameTheColumns() throws IOException {
        Path file =
                write("net.tntp", TNTP.replace("Init node Term node Capacity Length", "init_node term_node co2 km"));

        assertThat(Tntp.read(file).columns().keySet()).containsExactly("co2", "km");
    }

    @Test
    void overlongLinesAreRefused() throws IOException {
        Path longLine = write("long.gr", "c" + "x".repeat(1_000_000) + "\n" + DIMACS);
        Path wideLink = write("wide.tntp", "1 2" + " 0".repeat(101));

        assertThatThrownBy(() -> readDimacs(longLine)).hasMessageContaining("line 1: The line is longer than 32768");
        assertThatThrownBy(() -> Tntp.read(wideLink)).hasMessageContaining("more than 100 columns");
    }

    @Test
    void nodeFilesGiveCoordinates() throws IOException {
        for (Graph graph : List.of(
                Dimacs.readNodes(write("nodes.co", DIMACS_NODES), TRIANGLE),
                Tntp.readNodes(write("nodes.tntp", TNTP_NODES), TRIANGLE))) {
            assertThat(new double[] {graph.x(0), graph.y(0), graph.x(2), graph.y(2)})
                    .containsExactly(-73, 41, -71, 39);
        }
    }

    @Test
    void damagedFilesGiveAResultOrAnInputError() throws IOException {
        Path intact = write("intact.gr", DIMACS);

        readMutants(DIMACS, file -> checked(readDimacs(file)));
        readMutants(DIMACS, file -> checked(Dimacs.read(new TreeMap<>(Map.of("first", intact, "second", file)))));
        readMutants(TNTP, file -> checked(Tntp.read(file)));
        readMutants(TNTP.replace("Init node Term node", "init_node term_node"), file -> checked(Tntp.read(file)));
        readMutants(DIMACS_NODES, file -> Dimacs.readNodes(file, TRIANGLE));
        readMutants(TNTP_NODES, file -> Tntp.readNodes(file, TRIANGLE));
    }

    private void readMutants(String original, Function<Path, Graph> reader) throws IOException {
        Mutations mutations = new Mutations(original.hashCode());
        int refused = 0;
        for (int i = 0; i < MUTANTS; i++) {
            Path file = Files.write(folder.resolve("mutant"), mutations.of(original));
            try {
                // Numbers such as 2000000000, in a header or as a node, must not make the graph any larger.
                assertThat(reader.apply(file).nodes()).hasSizeLessThan(20);
            } catch (InputException e) {
                assertThat(e).hasMessageStartingWith(file.toString());
                refused++;
            }
            Files.delete(file);
        }
        assertThat(refused).isStrictlyBetween(0, MUTANTS);
    }

    private static Graph checked(RoadNetwork network) {
        for (double[] column : network.columns().values()) {
            assertThat(Arrays.stream(column).filter(Double::isFinite).count())
                    .isEqualTo(network.graph().arcs().size());
        }
        return network.graph();
    }

    private double shortestLength(String tntp) throws IOException {
        RoadNetwork network = Tntp.read(write("net.tntp", tntp));
        return new ShortestPath(network.graph(), "1", "3")
                .newFrontSolver(FrontLimits.DEFAULT)
                .front(new double[][] {network.columns().get("length")})
                .points()[0][0];
    }

    private static RoadNetwork readDimacs(Path file) {
        return Dimacs.read(Map.of("time", file));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
