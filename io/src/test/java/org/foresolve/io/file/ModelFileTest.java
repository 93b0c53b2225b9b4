package org.foresolve.io.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.decide.Request;
import org.foresolve.model.Model;
import org.foresolve.problem.Problem;
import org.foresolve.study.Knobs;
import org.foresolve.study.Study;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.InputException;
import org.foresolve.support.Workers;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.testkit.Mutations;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
    private static final Dataset DATA =
            Study.KNAPSACK.generate(Knobs.DEFAULT.withInstances(40)).data();
    private static final Model MODEL = new Trainer(
                    Settings.defaults().withMethod("pareto-spo").withHidden(4).withEpochs(3))
            .train(DATA.slice(0, 16));
    private static final byte[] BYTES = ModelFile.toBytes(MODEL);

    @TempDir
    Path folder;

    private Model load(byte[] bytes) throws IOException {
        return ModelFile.load(Files.write(folder.resolve("model"), bytes));
    }

    @Test
    void givesBackTheSameModel() throws IOException {
        Model loaded = load(BYTES);
        assertThat(ModelFile.toBytes(loaded)).isEqualTo(BYTES);
        assertThat(loaded.decide(Request.DEFAULT, DATA.instances(), Workers.allCores()))
                .usingRecursiveComparison()
                .isEqualTo(MODEL.decide(Request.DEFAULT, DATA.instances(), Workers.NONE));
    }

    @Test
    void namesWhatIsWrongWithAFile() {
        byte[] altered = BYTES.clone();
        altered[500] ^= 1;
        byte[] newer = BYTES.clone();
        newer[15] = 2;

        assertThatThrownBy(() -> load(Arrays.copyOf(BYTES, 900))).hasMessageContaining("truncated");
        assertThatThrownBy(() -> load(altered)).hasMessageContaining("altered");
        assertThatThrownBy(() -> load(newer)).hasMessageContaining("newer release");
        assertThatThrownBy(() -> load("day,price\n".getBytes(UTF_8))).hasMessageContaining("not a Foresolve model");
    }

    @Test
    @Timeout(120)
    void meetsAnyDamageWithAModelOrAClearError() throws IOException {
        Mutations mutations = new Mutations(1);
        byte[] content = FieldsCodec.encode(MODEL.toFields());
        int refused = 0;
        for (int trial = 0; trial < 2000; trial++) {
            try {
                // Half get a right checksum, so that the damage reaches the parts behind it.
                byte[] damaged = trial % 2 == 0
                        ? mutations.of(BYTES)
                        : Envelope.seal(FieldsCodec.decode(ByteBuffer.wrap(mutations.of(content))));
                ModelFile.read(new ByteArrayInputStream(damaged));
            } catch (InputException clear) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 1999);
    }

    @Test
    void needsAProblemOfYourOwnToBeGivenAgain() {
        Problem own = Problem.of(DATA.task().problem().variables(), DATA.task().problem()::newSolver);
        Task task = Task.of(own, Objective.min("cost"));
        Dataset history = Dataset.of(
                task, new double[1][1], new double[][][] {{DATA.get(0).costs()[0]}});
        Model model = new Trainer(Settings.defaults().withMethod("average")).train(history);
        Path file = folder.resolve("own");
        ModelFile.save(model, file);

        assertThatThrownBy(() -> ModelFile.load(file)).hasMessageContaining("solver of its own");
        assertThatThrownBy(() -> ModelFile.load(file, Problem.of(List.of("other"), own::newSolver)))
                .hasMessageContaining("another problem");
        assertThat(ModelFile.load(file, own).decide(0).get(0).decision())
                .isEqualTo(model.decide(0).get(0).decision());
    }

    @Test
    void leavesTheOldFileWholeWhenWritingFails() throws IOException {
        Path file = Files.writeString(folder.resolve("result"), "old");

        assertThatThrownBy(() -> AtomicFile.write(file, stream -> {
                    stream.write(BYTES);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("result");
    }
}
