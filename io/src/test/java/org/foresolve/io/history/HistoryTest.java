package org.foresolve.io.history;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.foresolve.io.history.Folder.LONG;
import static org.foresolve.io.history.Folder.SELECT_ONE;

import java.nio.file.Path;
import java.util.Arrays;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Layout;
import org.foresolve.testkit.SharedData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    private Folder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new Folder(path);
    }

    @Test
    void ordersALongTableByNameAndTime() {
        Dataset history = folder.history(LONG, """
                wind,slot,comfort,day,price,sky,age
                1,s10,5,2024-01-02,10,sun,7
                2,s2,6,2024-01-01,20,rain,8
                3,s2,7,2024-01-02,30,sun,9
                4,s10,8,2024-01-01,40,sun,
                """);

        assertThat(history.task().problem().variables()).containsExactly("s2", "s10");
        assertThat(history.schema().features())
                .containsExactly(Feature.number("age"), Feature.category("sky"), Feature.number("wind"));
        assertThat(Folder.contents(history.instances()))
                .containsExactly(
                        "2024-01-01 [8.0, 2.0, NaN, 4.0] [rain, sun] [[20.0, 40.0], [-6.0, -8.0]] {}",
                        "2024-01-02 [9.0, 3.0, 7.0, 1.0] [sun, sun] [[30.0, 10.0], [-7.0, -5.0]] {}");
    }

    @Test
    void matchesTheColumnsOfAWideTableByName() {
        Dataset history = folder.history(SELECT_ONE, """
                Comfort [b],price[b],x,price[a],comfort[a]
                1,2,3,4,
                """);

        assertThat(history.schema().layout()).isEqualTo(Layout.WIDE);
        assertThat(history.get(0).costs()).isEqualTo(new double[][] {{4, 2}, {NaN, -1}});
    }

    @Test
    void readsRealPricesAndEmissions() {
        Dataset history = folder.problem("""
                problem: {type: select, count: 12}
                objectives: [{name: price}, {name: co2}]
                data: {instance: day, variable: slot}
                """).history(SharedData.file("energy/icon.csv"));

        assertThat(history.size()).isEqualTo(550);
        assertThat(history.schema().variables()).isEqualTo(48);
        assertThat(history.schema().numeric()).hasSize(7);
        assertThat(history.instances().stream()
                        .flatMapToDouble(day -> Arrays.stream(day.costs()[0]))
                        .min())
                .hasValue(-47.74);
    }
}
