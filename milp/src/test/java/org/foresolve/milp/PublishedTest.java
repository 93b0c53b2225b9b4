package org.foresolve.milp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.foresolve.milp.Fixtures.front;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.foresolve.milp.format.ModelFiles;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.pareto.Front;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublishedTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "afiro.mps",
                "adlittle.mps",
                "stair.mps",
                "e226.mps",
                "flugpl.mps",
                "egout.mps",
                "lseu.mps",
                "small_mip.mps",
                "MANN_a9.clq.lp",
                "pulp_objsense_max.mps",
                "pulp_integer.mps"
            })
    void findsThePublishedOptimum(String file) {
        Map<String, String> row = SharedData.rows("lp-mps/optima.csv").stream()
                .filter(candidate -> candidate.get("file").equals(file))
                .findFirst()
                .orElseThrow();
        String published = row.get("published_optimum");
        LinearModel model = ModelFiles.read(SharedData.file("lp-mps/" + file));

        Front front = front(Milp.of(model), model.costs());

        assertThat(model.variables()).hasSize(Integer.parseInt(row.get("columns")));
        assertThat(model.constraints()).hasSize(Integer.parseInt(row.get("rows")));
        assertThat(front.exact()).isTrue();
        assertThat(model.objectives().get(0).objective().orient(front.points()[0][0]))
                .isCloseTo(
                        Double.parseDouble(published.isEmpty() ? row.get("computed_optimum") : published),
                        withinPercentage(1e-5));
    }

    @Test
    void namesTheInfeasibleModel() {
        LinearModel model = ModelFiles.read(SharedData.file("lp-mps/stein27_inf.lp"));

        assertThatThrownBy(() -> front(Milp.of(model), model.costs())).hasMessageContaining("The model is infeasible");
    }

    @ParameterizedTest
    @ValueSource(strings = {"didactic", "sppnw32", "sppnw41"})
    void findsThePublishedFront(String name) {
        LinearModel model = ModelFiles.read(SharedData.file("multiobjective-milp/" + name + ".mop"));
        List<double[]> published = SharedData.rows("multiobjective-milp/" + name + ".front.csv").stream()
                .map(row ->
                        row.values().stream().mapToDouble(Double::parseDouble).toArray())
                .toList();

        Front front = front(Milp.of(model), model.costs());

        assertThat(front.exact()).isTrue();
        assertThat(Arrays.asList(front.points())).containsExactlyInAnyOrderElementsOf(published);
    }
}
