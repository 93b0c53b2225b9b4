package org.foresolve.io.problem;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;
import org.foresolve.task.Objective;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShortestPathTypeTest {
    private static final List<Objective> OBJECTIVES = List.of(Objective.min("time"), Objective.min("toll"));

    @TempDir
    Path folder;

    @BeforeEach
    void writeNetwork() throws IOException {
        write("arcs.csv", "From,To,time,toll\na,b,1,5\na,b,2,3\nb,c,1,0\na,c,9,0\n");
    }

    @Test
    void tableGivesArcsAndTheirCosts() throws IOException {
        ProblemDefinition definition = read("arcs: arcs.csv", "source: a", "target: c");

        assertThat(problem(definition).variables()).containsExactly("a>b", "a>b#2", "b>c", "a>c");
        assertThat(front(definition).points()).isDeepEqualTo(new double[][] {{2, 5}, {3, 3}, {9, 0}});
    }

    @Test
    void arcColumnNamesTheVariables() throws IOException {
        write("named.csv", "arc,from,to\nbridge,a,b\ntunnel,a,b\n");
        write("twice.csv", "arc,from,to\nbridge,a,b\nbridge,b,a\n");

        assertThat(problem(read("arcs: named.csv", "source: a", "target: b")).variables())
                .containsExactly("bridge", "tunnel");
        assertThatThrownBy(() -> read("arcs: twice.csv", "source: a", "target: b"))
                .hasMessageContainingAll("twice.csv, line 3, column 'arc'", "'bridge' is listed twice");
    }

    @Test
    void eachObjectiveMayHaveItsDimacsFile() throws IOException {
        write("time.gr", "p sp 2 2\na 1 2 1\na 1 2 4\n");
        write("toll.gr", "p sp 2 2\na 1 2 7\na 1 2 0\n");

        assertThat(front(read("arcs: {toll: toll.gr, time: time.gr}", "source: 1", "target: 2"))
                        .points())
                .isDeepEqualTo(new double[][] {{1, 7}, {4, 0}});
        assertThatThrownBy(() -> read("arcs: time.gr", "source: 1", "target: 2"))
                .hasMessageContainingAll("line 2", "holds one objective");
    }

    @Test
    void endsMayComeFromTheHistory() throws IOException {
        ProblemDefinition one = read("arcs: arcs.csv", "source: {column: origin}", "target: c");
        ProblemDefinition both = read("arcs: arcs.csv", "source: {column: origin}", "target: {column: goal}");

        assertThat(one.parameterColumns()).isEqualTo(Map.of("source", "origin"));
        assertThat(problem(one).with(Map.of("source", "b")).target()).isEqualTo("c");
        assertThat(both.parameterColumns()).isEqualTo(Map.of("source", "origin", "target", "goal"));
    }

    @Test
    void coordinatesSurviveStorage() throws IOException {
        write("nodes.csv", "y,node,x\n4,c,3\n0,a,0\n2,b,1\n9,elsewhere,9\n");
        Problem stored = problem(read("arcs: arcs.csv", "nodes: nodes.csv", "source: a", "target: c"));
        Graph graph = ((ShortestPath) ProblemTypes.restore(stored.type(), stored.toFields())).graph();

        assertThat(new double[] {graph.x(graph.indexOf("c")), graph.y(graph.indexOf("c"))})
                .containsExactly(3, 4);
    }

    @Test
    void everyNodeNeedsOnePlace() throws IOException {
        write("few.csv", "node,x,y\na,0,0\nb,1,1\n");
        write("twice.csv", "node,x,y\na,0,0\na,1,1\n");

        assertThatThrownBy(() -> read("arcs: arcs.csv", "nodes: few.csv", "source: a", "target: c"))
                .hasMessageContainingAll("few.csv", "'c'", "not listed");
        assertThatThrownBy(() -> read("arcs: arcs.csv", "nodes: twice.csv", "source: a", "target: c"))
                .hasMessageContainingAll("twice.csv, line 3", "listed twice");
    }

    @Test
    void badEndsAreRefusedAtTheirLine() {
        assertThatThrownBy(() -> read("arcs: arcs.csv", "source: A", "target: c"))
                .hasMessageContainingAll("line 3, source", "Did you mean 'a'?");
        assertThatThrownBy(() -> read("arcs: arcs.csv", "source: c", "target: a"))
                .hasMessageContainingAll("line 4, target", "No route leads from 'c' to 'a'");
    }

    private ProblemDefinition read(String... lines) throws IOException {
        Path file = write("problem.yaml", "type: shortest-path\n" + String.join("\n", lines));
        return ProblemTypes.named("shortest-path").read(Section.read(file), OBJECTIVES);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static ShortestPath problem(ProblemDefinition definition) {
        return (ShortestPath) requireNonNull(definition.problem());
    }

    private static Front front(ProblemDefinition definition) {
        double[][] costs = OBJECTIVES.stream()
                .map(objective -> definition.knownCosts().find(objective.name()).orElseThrow())
                .toArray(double[][]::new);
        return problem(definition).newFrontSolver(FrontLimits.DEFAULT).front(costs);
    }
}
