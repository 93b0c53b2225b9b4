package org.foresolve.io.road;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealRoadsTest {
    @Test
    void washingtonHasThePublishedFronts() {
        RoadNetwork network = Dimacs.read(Map.of(
                "time", SharedData.file("roads/dc/DC-time.gr"),
                "distance", SharedData.file("roads/dc/DC-distance.gr")));
        List<Map<String, String>> points = SharedData.rows("roads/dc/computed_fronts.csv");
        List<Map<String, String>> queries = SharedData.rows("roads/dc/queries.csv");

        assertThat(queries).hasSize(9);
        for (Map<String, String> query : queries) {
            List<Map<String, String>> expected = points.stream()
                    .filter(point -> Objects.equals(point.get("query"), query.get("query")))
                    .toList();
            assertThat(expected).hasSize(Integer.parseInt(query.get("published_front_size")));
            assertFront(network, query, expected, "time", "distance");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "siouxfalls, SiouxFalls",
        "anaheim, Anaheim",
        "chicago-sketch, ChicagoSketch",
        "chicago-regional, ChicagoRegional"
    })
    void frontsAreThoseOfExactDecimalArithmetic(String folder, String name) {
        RoadNetwork network = Tntp.read(SharedData.file("roads/" + folder + "/" + name + "_net.tntp"));
        Map<String, List<Map<String, String>>> fronts =
                SharedData.rows("roads/" + folder + "/computed_fronts.csv").stream()
                        .collect(Collectors.groupingBy(point -> point.get("source") + ">" + point.get("target")));

        assertThat(fronts).hasSize(8);
        for (List<Map<String, String>> expected : fronts.values()) {
            assertFront(network, expected.get(0), expected, "length", "free_flow_time");
        }
    }

    @ParameterizedTest
    @CsvSource({"siouxfalls/SiouxFalls, -96.77041974, 43.61282792", "chicago-regional/ChicagoRegional, 712475, 1855780"
    })
    void nodeFilesPlaceTheNodes(String name, double x, double y) {
        Graph graph = Tntp.readNodes(
                SharedData.file("roads/" + name + "_node.tntp"),
                Tntp.read(SharedData.file("roads/" + name + "_net.tntp")).graph());

        assertThat(new double[] {graph.x(graph.indexOf("1")), graph.y(graph.indexOf("1"))})
                .containsExactly(x, y);
    }

    private static void assertFront(
            RoadNetwork network, Map<String, String> trip, List<Map<String, String>> expected, String... objectives) {
        Front front = new ShortestPath(
                        network.graph(), requireNonNull(trip.get("source")), requireNonNull(trip.get("target")))
                .newFrontSolver(FrontLimits.DEFAULT)
                .front(Stream.of(objectives).map(network.columns()::get).toArray(double[][]::new));

        assertThat(front.size()).as("points of %s", trip).isEqualTo(expected.size());
        for (int point = 0; point < front.size(); point++) {
            double[] values = Stream.of(objectives)
                    .map(expected.get(point)::get)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(front.points()[point]).containsExactly(values, within(1e-10));
        }
    }
}
