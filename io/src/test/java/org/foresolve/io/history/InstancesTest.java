package org.foresolve.io.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.foresolve.io.history.Folder.LONG;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.io.problem.ProblemTypes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstancesTest {
    private static final String HEADER = "day,slot,sky,wind,price,comfort\n";

    private Folder folder;
    private Dataset history;
    private Schema schema;

    @BeforeEach
    void readHistory(@TempDir Path path) {
        folder = new Folder(path);
        history = folder.history(LONG, HEADER + "2,a,sun,1,2,3\n2,b,rain,4,5,6\n1,b,sun,7,8,\n1,a,sun,9,10,11\n");
        schema = Schema.from(history.schema().toFields(), ProblemTypes::restore);
    }

    private List<Instance> streamed(Path file) {
        List<Instance> instances = new ArrayList<>();
        Instances.stream(schema, file, folder.notes::add, instances::add);
        return instances;
    }

    @Test
    void readsTheHistoryAgainFromItsStoredSchema() {
        Path again = folder.write(
                "again.csv",
                "COMFORT;price;wind;sky;slot;day;extra\n3;2;1;sun;A;2;x\n6;5;4;rain;b;2;y\n;8;7;sun;b;1;z\n11;10;9;sun;a;1;z\n");
        assertThat(Folder.contents(
                        Instances.labelled(schema, again, folder.notes::add).instances()))
                .isEqualTo(Folder.contents(history.instances()));
    }

    @Test
    void keepsTheOrderOfNewInstancesAndPassesOverTheirCosts() {
        List<Instance> instances =
                streamed(folder.write("new.csv", HEADER + "9,b,hail,1,tbd,\n3,a,sun,2,,\n9,a,sun,3,,\n"));

        assertThat(Folder.contents(instances))
                .containsExactly("9 [3.0, 1.0] [sun, hail] [] {}", "3 [2.0, NaN] [sun, ] [] {}");
        assertThat(folder.notes.get(folder.notes.size() - 1)).contains("has no row for 1 of");
    }

    @Test
    void streamsWhatItWouldLoadHoweverRowsAreMixed() {
        Random random = new Random(1);
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < 200; row++) {
            if (random.nextInt(5) > 0) {
                rows.add("d" + row / 2 + "," + "ab".charAt(row % 2) + ",sun," + row + ",,\n");
            }
        }
        for (int trial = 0; trial < 20; trial++) {
            Path file = folder.write("new.csv", HEADER + String.join("", rows));
            assertThat(Folder.contents(streamed(file)))
                    .isEqualTo(Folder.contents(
                            Instances.unlabelled(schema, file, note -> {}).instances()));
            Collections.swap(rows, random.nextInt(rows.size()), random.nextInt(rows.size()));
        }
    }

    @Test
    void handsOverAnInstanceBeforeLaterRowsAreRead() {
        Path file = folder.write("new.csv", HEADER + "1,a,sun,1,,\n2,a,sun,2,,\n3,a,sun,calm,,\n");
        List<String> names = new ArrayList<>();

        assertThatThrownBy(() -> Instances.stream(schema, file, note -> {}, instance -> names.add(instance.name())))
                .hasMessageContaining("line 4");
        assertThat(names).containsExactly("1");
    }

    @Test
    void refusesARowThatComesAgainMuchLater() {
        Path file =
                folder.write("new.csv", HEADER + "1,a,sun,1,,\n1,b,sun,1,,\n2,a,sun,2,,\n3,a,sun,2,,\n1,a,sun,3,,\n");
        assertThatThrownBy(() -> streamed(file))
                .hasMessageContaining("line 6, column 'slot': The instance '1', which starts on line 2");
    }

    @Test
    void streamsStandardInput() {
        InputStream original = System.in;
        try {
            System.setIn(
                    new ByteArrayInputStream((HEADER + "1,a,sun,1,,\n2,a,sun,2,,\n1,b,sun,3,,\n").getBytes(UTF_8)));
            assertThat(streamed(Path.of("-")).get(0).numbers()).containsExactly(1, 3);
        } finally {
            System.setIn(original);
        }
    }

    @Test
    void refusesAMissingFeatureOrObjective() {
        Path file = folder.write("new.csv", "day,slot,sky,price\n1,a,sun,2\n");
        assertThatThrownBy(() -> streamed(file)).hasMessageContaining("line 1: There is no column 'wind'");
        assertThatThrownBy(() -> Instances.labelled(schema, file, note -> {}))
                .hasMessageContaining("no column 'comfort'");
    }

    @Test
    void readsForASchemaThatCameFromArrays() {
        Schema plain = Schema.of(schema.task(), Layout.WIDE, List.of(Feature.number("x1"), Feature.number("x2")));
        Dataset instances = Instances.unlabelled(plain, folder.write("new.csv", "x2,x1\n5,6\n"), note -> {});
        assertThat(Folder.contents(instances.instances())).containsExactly("1 [6.0, 5.0] [] [] {}");
    }
}
