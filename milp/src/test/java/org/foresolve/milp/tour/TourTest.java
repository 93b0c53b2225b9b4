package org.foresolve.milp.tour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.milp.Fixtures.assertCovers;
import static org.foresolve.milp.Fixtures.assertSamePoints;
import static org.foresolve.milp.Fixtures.define;
import static org.foresolve.milp.Fixtures.front;
import static org.foresolve.milp.Fixtures.solve;
import static org.foresolve.milp.Fixtures.write;
import static org.foresolve.task.Objective.min;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.foresolve.io.problem.KnownCosts;
import org.foresolve.io.problem.ProblemDefinition;
import org.foresolve.milp.Fixtures;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.foresolve.problem.path.Graph;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TourTest {
    @TempDir
    Path folder;

    private final Random random = new Random(3);

    @ParameterizedTest
    @CsvSource({"burma14, 3323", "ulysses16, 6859", "gr17, 2085", "bayg29, 1610", "bays29, 2020"})
    void findsThePublishedOptimum(String name, double length) {
        ProblemDefinition definition =
                define(folder, "type: tour, cities: " + SharedData.file("tsplib/" + name + ".tsp"), min("km"));

        Front front =
                front(definition.problem(), definition.knownCosts().find("km").orElseThrow());

        assertThat(front.points()).isDeepEqualTo(new double[][] {{length}});
        assertThat(front.exact()).isTrue();
    }

    // The largest goes to CP-SAT, and is sparse enough to list all its tours.
    @ParameterizedTest
    @CsvSource({"2, 3, 2", "6, 30, 2", "7, 45, 3", "18, 45, 2", "18, 35, 3"})
    void agreesWithTheListOfAllTours(int cities, int extraArcs, int objectives) {
        IntUnaryOperator tails = arc -> arc < cities ? arc : random.nextInt(cities);
        IntUnaryOperator heads = arc -> arc < cities ? (arc + 1) % cities : random.nextInt(cities);
        int arcs = cities + extraArcs;
        Graph graph = Graph.numbered(numbers(arcs, tails), numbers(arcs, heads));
        BitSet closed = new BitSet();
        closed.set(cities, cities + 2);
        List<Decision> tours = allTours(graph, closed);
        double[][] costs = new double[objectives][];
        Arrays.setAll(costs, objective -> random.doubles(arcs, -2, 10).toArray());
        Problem problem = Fixtures.restored(Tour.of(graph).without(closed));
        Front whole = Front.ofTotals(costs, tours, true);

        assertThat(Decision.of(solve(problem, costs[0])))
                .isEqualTo(whole.decisions().get(0));
        assertThat(front(problem, costs).decisions()).isEqualTo(whole.decisions());
        assertCovers(front(problem, new FrontLimits(100, Duration.ofMinutes(1), 0.1), costs), whole, 0.1);
    }

    @Test
    void aTourAndItsReverseAreOnePointWhereCostsAreSymmetric() {
        Graph graph = Graph.numbered(numbers(49, arc -> arc / 7), numbers(49, arc -> arc % 7));
        double[][] costs = new double[2][49];
        for (double[] objective : costs) {
            Arrays.setAll(
                    objective, arc -> arc / 7 <= arc % 7 ? random.nextDouble() : objective[arc % 7 * 7 + arc / 7]);
        }
        // Arc 0>x is taken with a lower x in one direction than in the other.
        List<Decision> oneWay = allTours(graph, new BitSet()).stream()
                .filter(tour -> IntStream.range(0, 7)
                        .map(tour::variable)
                        .anyMatch(arc -> arc % 7 == 0 && arc / 7 > tour.variable(0)))
                .toList();

        assertSamePoints(front(Tour.of(graph), costs), Front.ofTotals(costs, oneWay, true));
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 20})
    void twoSeparateRingsAreInfeasible(int cities) {
        Tour rings = Tour.of(Graph.numbered(numbers(cities, arc -> arc), numbers(cities, arc -> (arc + 2) % cities)));

        assertThatThrownBy(() -> solve(rings, new double[cities])).hasMessageContaining("The tour is infeasible");
        assertThatThrownBy(() -> front(rings, new double[2][cities])).hasMessageContaining("The tour is infeasible");
    }

    @Test
    void readsArcsAndPlacesFromTables() {
        write(folder.resolve("arcs.csv"), "from,to,time\na,b,1\nb,c,1\nc,a,9\nb,a,2\nc,b,2\na,c,2\n");
        write(folder.resolve("nodes.csv"), "node,x,y\na,0,0\nb,1,0\nc,0,5\n");
        write(folder.resolve("half.csv"), "from,to\na,b\nb,c\na,c\n");

        ProblemDefinition definition = define(folder, "type: tour, arcs: arcs.csv, nodes: nodes.csv", min("time"));
        Tour tour = (Tour) Fixtures.restored(definition.problem());

        assertThat(tour.variables()).startsWith("a>b", "b>c");
        assertThat(tour.graph().y(2)).isEqualTo(5);
        assertThat(solve(tour, definition.knownCosts().find("time").orElseThrow()))
                .containsExactly(0, 0, 0, 1, 1, 1);
        assertThatThrownBy(() -> define(folder, "type: tour, arcs: half.csv", min("time")))
                .hasMessageContainingAll("problem.arcs", "no available arc leaves 'c'");
    }

    @Test
    void eachObjectiveMayHaveItsOwnFile() {
        String keys = "type: tour, cities: {a: " + SharedData.file("tsplib/bayg29.tsp") + ", b: ";

        KnownCosts costs = define(folder, keys + SharedData.file("tsplib/bays29.tsp") + "}", min("a"), min("b"))
                .knownCosts();

        assertThat(costs.find("a").orElseThrow()).startsWith(97, 205);
        assertThat(costs.find("b").orElseThrow()).startsWith(107, 241);
        assertThatThrownBy(() -> define(folder, keys + SharedData.file("tsplib/gr17.tsp") + "}", min("a"), min("b")))
                .hasMessageContaining("17 cities, and the first 29");
    }

    private static int[] numbers(int arcs, IntUnaryOperator nodeOfArc) {
        return IntStream.range(0, arcs)
                .map(arc -> nodeOfArc.applyAsInt(arc) + 1)
                .toArray();
    }

    private static List<Decision> allTours(Graph graph, BitSet closed) {
        List<Decision> tours = new ArrayList<>();
        extend(graph, closed, new int[graph.nodes().size()], 0, 0, tours);
        return tours;
    }

    private static void extend(Graph graph, BitSet closed, int[] arcs, int taken, int entered, List<Decision> tours) {
        if (taken == arcs.length) {
            tours.add(Decision.choosing(arcs));
            return;
        }
        int city = taken == 0 ? 0 : graph.head(arcs[taken - 1]);
        for (int arc = 0; arc < graph.arcs().size(); arc++) {
            int next = graph.head(arc);
            if (graph.tail(arc) == city
                    && !closed.get(arc)
                    && (entered >> next & 1) == 0
                    && (next == 0) == (taken == arcs.length - 1)) {
                arcs[taken] = arc;
                extend(graph, closed, arcs, taken + 1, entered | 1 << next, tours);
            }
        }
    }
}
