package org.foresolve.io.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Problem;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssignmentTypeTest {
    @TempDir
    Path folder;

    @Test
    void pairsGiveVariablesAndCostsInAnyOrderOfRows() throws IOException {
        ProblemDefinition definition = read("Task,Agent,hours,note\n10,b,4,\n2.0,b,1,near\n2,a,2,\n7,a,9,far\n");
        Problem problem = ProblemTypes.restore(
                "assignment", Objects.requireNonNull(definition.problem()).toFields());
        double[][] costs = {definition.knownCosts().find("hours").orElseThrow()};

        assertThat(problem.variables()).containsExactly("a>2", "a>7", "b>2", "b>10");
        assertThat(costs[0]).containsExactly(2, 9, 1, 4);
        assertThat(problem.newFrontSolver(FrontLimits.DEFAULT).front(costs).decisions())
                .containsExactly(Decision.choosing(0, 3));
    }

    @Test
    void faultsNameTheirPlace() {
        assertThatThrownBy(() -> read("agent,task\na,x\na,x\n")).hasMessageContainingAll("pairs.csv, line 3", "twice");
        assertThatThrownBy(() -> read("agent,task\na,x\nb,x\nc,y\nc,z\n"))
                .hasMessageContainingAll("pairs.csv", "agents a, b can only take task x");
        assertThatThrownBy(() -> read("agent,job\na,x\n")).hasMessageContainingAll("pairs.csv", "'task'");
        assertThatThrownBy(() -> read("agent,task\n")).isInstanceOf(InputException.class);
    }

    private ProblemDefinition read(String pairs) throws IOException {
        Files.writeString(folder.resolve("pairs.csv"), pairs);
        Path file = Files.writeString(folder.resolve("problem.yaml"), "type: assignment\npairs: pairs.csv\n");
        return ProblemTypes.named("assignment").read(Section.read(file), List.of(Objective.min("hours")));
    }
}
