package org.foresolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.onnx.OnnxFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What takes a model or its results elsewhere: exports, pipes and the shell's completion. */
class TakingAwayTest {
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void exportsBesideTheModelButNeverOverIt() throws IOException {
        Path model = train();
        Path onnx = folder.resolve("model.onnx");
        Run.output("export", model, "--onnx", onnx);
        assertThat(Run.refusal("export", model, "--onnx", folder.resolve("./model")))
                .contains("would destroy the input");
        assertThat(onnx).hasBinaryContent(OnnxFile.toBytes(ModelFile.load(model)));
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, true", "No space left on device, false"})
    void keepsQuietOnlyIfTheReaderHasLeft(String failure, boolean quiet) {
        Path model = train();
        Writer failing = new OutputStreamWriter(
                new OutputStream() {
                    @Override
                    public void write(int ignored) throws IOException {
                        throw new IOException(failure);
                    }
                },
                UTF_8);
        assertThat(run(failing, "inspect", model)).isOne();
        assertThat(run(failing, "decide", model, example("history.csv"), "--quiet"))
                .isOne();
        assertThat(err.toString().lines()).hasSize(quiet ? 0 : 2).allMatch(line -> line.endsWith("result: " + failure));
    }

    @Test
    void completesCommandsOptionsAndChoices() {
        assertThat(Run.output("completion")).contains("_picocli_foresolve_export", "--onnx", "\"hedged\"", "\"depot\"");
    }

    private Path train() {
        Path model = folder.resolve("model");
        Run.output(
                "train", example("problem.yaml"), example("later.csv"), "-o", model, "--method", "average", "--quiet");
        return model;
    }

    private static Path example(String name) {
        return Path.of(System.getProperty("foresolve.root"), "examples", "depot", name);
    }

    private int run(Writer out, Object... arguments) {
        return Main.shell(new Terminal(out, new PrintWriter(err), false, false))
                .run(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    }
}
