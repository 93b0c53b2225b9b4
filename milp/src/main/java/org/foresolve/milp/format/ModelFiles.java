package org.foresolve.milp.format;

import java.nio.file.Path;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.support.InputException;

/** Reads a model in the format that its file's name says. */
public final class ModelFiles {
    private ModelFiles() {}

    /** Reads a {@code .lp}, {@code .mps} or {@code .mop} file, or the {@code .gz} of one. */
    public static LinearModel read(Path file) {
        String name = TextFiles.plainName(file);
        if (name.endsWith(".lp")) {
            return LpReader.read(file.toString(), TextFiles.read(file));
        }
        if (name.endsWith(".mps") || name.endsWith(".mop")) {
            return MpsReader.read(file.toString(), TextFiles.read(file));
        }
        throw new InputException(file + ": The name does not say the model's format. End it in .lp, .mps or .mop.");
    }
}
