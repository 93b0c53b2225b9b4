package org.foresolve.milp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.milp.Fixtures.write;
import static org.foresolve.task.Objective.max;
import static org.foresolve.task.Objective.min;

import java.nio.file.Path;
import java.util.Map;
import org.foresolve.io.problem.KnownCosts;
import org.foresolve.io.problem.ProblemDefinition;
import org.foresolve.pareto.Front;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MilpTypeTest {
    private static final String TWO_OBJECTIVES = """
            Minimize multi-objectives
             cost: Priority=2 Weight=1
               2 x + 3 y + 10
             profit: Priority=1 Weight=-1
               5 y + 1
            Subject To
             demand: x + y >= 4
             supply: x <= 3
            Bounds
             y <= 5
            Generals
             x y
            End
            """;

    @TempDir
    Path folder;

    @Test
    void objectivesMatchByNameAndTheirConstantsCount() {
        ProblemDefinition definition = define("", max("Profit"), min("cost"));
        double[] profit = definition.knownCosts().find("Profit").orElseThrow();
        double[] cost = definition.knownCosts().find("cost").orElseThrow();

        Front front =
                Fixtures.front(Fixtures.restored(definition.problem()), new double[] {-profit[0], -profit[1]}, cost);

        assertThat(definition.fillsIn()).isTrue();
        assertThat(front.points()).isDeepEqualTo(new double[][] {{-26, 25}, {-21, 22}, {-16, 21}, {-11, 20}, {-6, 19}});
    }

    @Test
    void objectivesMatchByPositionOnlyIfTheFileHasAsMany() {
        KnownCosts byPosition = define("", min("a"), max("b")).knownCosts();
        KnownCosts oneLacking =
                define("", min("co2"), max("profit"), min("water")).knownCosts();

        assertThat(byPosition.find("a").orElseThrow()).containsExactly(2, 3);
        assertThat(byPosition.find("b").orElseThrow()).containsExactly(0, 5);
        assertThat(oneLacking.names()).containsExactly("profit");
        assertThat(Fixtures.warnings(() -> define("", min("co2"))))
                .singleElement()
                .asString()
                .contains("cost, profit");
    }

    @Test
    void aSenseInACommentCanClash() {
        write(folder.resolve("pulp.mps"), "*SENSE:Maximize\nNAME m\nROWS\n N  OBJ\nCOLUMNS\n    x  OBJ  1\nENDATA\n");

        assertThatThrownBy(() -> Fixtures.define(folder, "type: milp, model: pulp.mps", min("cost")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("problem.yaml, line 1", "The model maximises 'OBJ'", "minimises it as 'cost'");
    }

    @Test
    void rightHandSidesAreNumbersOrColumns() {
        ProblemDefinition definition = define(", right-hand-sides: {demand: {column: load}, supply: 1}", min("cost"));

        assertThat(definition.parameterColumns()).isEqualTo(Map.of("demand", "load"));
        assertThat(Fixtures.solve(definition.problem().with(Map.of("demand", "6")), 2, 3))
                .containsExactly(1, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            right-hand-sides: {demnd: 3}  | Did you mean 'demand'?
            right-hand-sides: {demand: a} | 'a' is not a finite number
            gap: 5                        | 0.01 for 1%
            time-limit: 0                 | seconds above 0
            timelimit: 3                  | Did you mean 'time-limit'?
            """)
    void badKeysAreNamed(String key, String message) {
        assertThatThrownBy(() -> define(", " + key, min("cost")))
                .hasMessageContainingAll("problem.yaml, line 1", message);
    }

    private ProblemDefinition define(String keys, Objective... objectives) {
        write(folder.resolve("model.lp"), TWO_OBJECTIVES);
        return Fixtures.define(folder, "type: milp, model: model.lp" + keys, objectives);
    }
}
