package org.foresolve.io.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.BiFunction;
import org.foresolve.io.problem.ProblemTypes;
import org.foresolve.model.Model;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.InputException;

/** Saves and loads models. A file holds plain numbers and text, and loading it runs no code. */
public final class ModelFile {
    /** The version of the format that this release writes. */
    public static final int FORMAT = Envelope.VERSION;

    private ModelFile() {}

    public static void save(Model model, Path file) {
        byte[] bytes = toBytes(model);
        AtomicFile.write(file, stream -> stream.write(bytes));
    }

    public static byte[] toBytes(Model model) {
        return Envelope.seal(model.toFields());
    }

    public static Model load(Path file) {
        return load(file, ModelFile::builtIn);
    }

    /** Loads a model of a problem of your own, which no file can hold. */
    public static Model load(Path file, Problem problem) {
        return load(file, (type, fields) -> {
            if (!FieldsCodec.fingerprint(fields).equals(FieldsCodec.fingerprint(problem.toFields()))) {
                throw new InputException("The model was trained on another problem, or on other variables.");
            }
            return problem;
        });
    }

    /** Reads what {@link #toBytes} wrote. */
    public static Model read(InputStream stream) throws IOException {
        return read(stream, ModelFile::builtIn);
    }

    private static Model load(Path file, BiFunction<String, Fields, Problem> problems) {
        try (InputStream stream = Files.newInputStream(file)) {
            return read(stream, problems);
        } catch (InputException e) {
            throw e.at(file.toString());
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": There is no such file. Make a model with 'train'.", e);
        } catch (IOException e) {
            throw new InputException(file + ": The file cannot be read (" + e.getMessage() + ").", e);
        }
    }

    private static Model read(InputStream stream, BiFunction<String, Fields, Problem> problems) throws IOException {
        Fields fields = Envelope.open(stream);
        try {
            return Model.from(fields, problems);
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new InputException("The model's parts do not fit together. Train it again.", e);
        }
    }

    private static Problem builtIn(String type, Fields fields) {
        if (type.equals(Problem.CUSTOM)) {
            throw new InputException(
                    "The model decides with a solver of its own. Load it in Java, with ModelFile.load(file, problem).");
        }
        return ProblemTypes.restore(type, fields);
    }
}
