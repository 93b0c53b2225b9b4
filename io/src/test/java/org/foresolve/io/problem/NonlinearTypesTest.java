package org.foresolve.io.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.foresolve.pareto.Decision;
import org.foresolve.study.Knobs;
import org.foresolve.study.Sample;
import org.foresolve.study.Study;
import org.foresolve.support.InputException;
import org.foresolve.task.Task;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NonlinearTypesTest {
    private static final String RETURN = "objectives: [{name: return, sense: max}]\n";
    private static final String REACH = "objectives: [{name: reach, sense: max}]\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"VOLATILE_GRID", "NEWSVENDOR", "PORTFOLIO", "BUDGET_ALLOCATION"})
    void aStudysFilesDescribeItsTask(Study study) throws IOException {
        Sample sample = study.generate(Knobs.DEFAULT.withInstances(1).withObjectives(1));
        for (Map.Entry<String, String> table : sample.tables().entrySet()) {
            write(table.getKey(), table.getValue());
        }
        Task expected = sample.data().task();
        String objective = expected.objectiveNames().get(0);
        List<String> variables = expected.problem().variables();
        String header =
                variables.stream().map(name -> objective + "[" + name + "]").collect(Collectors.joining(","));

        Task read = task(sample.problemFile(), "x," + header + "\n1" + ",0.5".repeat(variables.size()) + "\n");

        assertThat(read.robustness()).usingRecursiveComparison().isEqualTo(expected.robustness());
        assertThat(read.problem().variables()).isEqualTo(variables);
        if (study != Study.VOLATILE_GRID) {
            assertThat(ProblemTypes.restore(
                            read.problem().type(), read.problem().toFields()))
                    .usingRecursiveComparison()
                    .isEqualTo(expected.problem());
        }
    }

    @Test
    void theHistoryMayNameTheProducts() throws IOException {
        Task task = task(
                "problem: {type: newsvendor, shortage: 4, surplus: 1}\nobjectives: [{name: demand, sense: min}]\n",
                "x,demand[bread],demand[cake]\n1,10,20\n");

        assertThat(task.problem().value(0, new double[] {10, 20}, Decision.of(new double[] {8, 23})))
                .isEqualTo(4 * 2 + 3);
    }

    @Test
    void pastReturnsGiveTheCovarianceThatPandasWouldSave() throws IOException {
        write("returns.csv", "date,b,a,unused\n2026-01-01,,,\n2026-01-02,1,2,x\n2026-01-03,3,-2,x\n2026-01-04,2,0,x\n");
        write("covariance.csv", ",b,a\nb,1,-2\na,-2,4\n");
        String history = "x,return[a],return[b]\n1,0.1,0.2\n";

        Task estimated = task("problem: {type: portfolio, risk-aversion: 2, returns: returns.csv}\n" + RETURN, history);
        Task given =
                task("problem: {type: portfolio, risk-aversion: 2, covariance: covariance.csv}\n" + RETURN, history);

        assertThat(estimated.problem().value(0, new double[2], Decision.choosing(0)))
                .isCloseTo(4, within(1e-12));
        assertThat(estimated.problem()).usingRecursiveComparison().isEqualTo(given.problem());
    }

    @Test
    void refusesPercentagesAsProbabilitiesAndTheWrongSense() throws IOException {
        write("channels.csv", "channel,customers\nradio,400\npost,100\n");
        String problem = "problem: {type: budget-allocation, budget: 4, channels: channels.csv}\n";

        assertThatThrownBy(() -> task(problem + REACH, "x,reach[radio],reach[post]\n1,12,0.5\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("radio", "Write 12% as 0.12");
        assertThatThrownBy(() -> task(problem + REACH.replace("max", "min"), "x,reach[radio],reach[post]\n1,0.1,0.5\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("the sense max");
    }

    private Task task(String problemFile, String history) throws IOException {
        return ProblemFile.read(write("problem.yaml", problemFile))
                .history(write("history.csv", history))
                .task();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
