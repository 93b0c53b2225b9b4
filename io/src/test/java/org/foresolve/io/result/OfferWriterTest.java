package org.foresolve.io.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringWriter;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Offer;
import org.foresolve.decide.Request;
import org.foresolve.problem.select.Select;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OfferWriterTest {
    @ParameterizedTest
    @ValueSource(strings = {"option", "price_low"})
    void refusesOnlyTheCsvWhoseColumnsCouldNotBeToldApart(String name) {
        Task task = Task.of(new Select(List.of("a", "b"), 1), Objective.min("price"), Objective.min(name));
        Dataset history =
                Dataset.of(task, new double[][] {{0}, {1}}, new double[][][] {{{1, 2}, {2, 1}}, {{1, 3}, {3, 1}}});
        Offer offer = new Trainer(Settings.defaults().withMethod("average"))
                .train(history)
                .decide(Request.DEFAULT, history.get(0));
        StringWriter out = new StringWriter();

        assertThatThrownBy(() -> new OfferWriter(task, Format.CSV, out).write(offer))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("two columns called '" + name + "'");
        new OfferWriter(task, Format.JSONL, out).write(offer);
        assertThat(out.toString()).contains("\"" + name + "\":");
    }
}
