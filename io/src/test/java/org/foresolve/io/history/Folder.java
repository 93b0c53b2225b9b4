package org.foresolve.io.history;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.io.problem.ProblemFile;

/** A folder of input files, and the notes that reading them gave. */
final class Folder {
    static final String SELECT_ONE = """
            problem: {type: select, count: 1}
            objectives: [{name: price, sense: min}, {name: comfort, sense: max}]
            """;
    static final String LONG = SELECT_ONE + "data:\n  instance: day\n  variable: slot\n";

    final List<String> notes = new ArrayList<>();
    private final Path path;

    Folder(Path path) {
        this.path = path;
    }

    Path write(String name, String text) {
        try {
            return Files.writeString(path.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ProblemFile problem(String yaml) {
        return ProblemFile.read(write("problem.yaml", yaml));
    }

    Dataset history(String yaml, String table) {
        return problem(yaml).history(write("history.csv", table), notes::add);
    }

    /** Returns all that a model could learn from, as text. */
    static List<String> contents(List<Instance> instances) {
        return instances.stream()
                .map(instance -> instance.name() + " " + Arrays.toString(instance.numbers()) + " "
                        + Arrays.toString(instance.categories()) + " " + Arrays.deepToString(instance.costs()) + " "
                        + instance.unavailable())
                .toList();
    }
}
