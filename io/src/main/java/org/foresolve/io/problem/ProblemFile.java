package org.foresolve.io.problem;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.foresolve.data.Dataset;
import org.foresolve.data.InstanceFactory;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.io.history.Costs;
import org.foresolve.io.history.FeatureChoice;
import org.foresolve.io.history.History;
import org.foresolve.io.history.Keys;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.task.Objective;

/**
 * A problem file, with the files that it refers to. It says how to read histories and tables of costs.
 *
 * <pre>{@code
 * Dataset history = ProblemFile.read(Path.of("problem.yaml")).history(Path.of("history.csv"));
 * }</pre>
 */
public final class ProblemFile {
    private final Section root;
    private final Section data;
    private final DefinedTask subject;
    private final Keys keys;
    private final FeatureChoice features;

    private ProblemFile(Section root) {
        this.root = root.allow("problem", "objectives", "data", "tradeoffs", "robustness");
        data = root.optionalSection("data");
        TableFormat format = DataSection.format(data);
        subject = new DefinedTask(root.withFormat(format));
        keys = DataSection.keys(data, subject.parameterColumns(), format);
        features = DataSection.features(data, subject.objectives());
    }

    /** Reads and checks a problem file. */
    public static ProblemFile read(Path file) {
        return new ProblemFile(Section.read(file));
    }

    /** Returns the problem file and every file that it refers to. */
    public List<Path> files() {
        return root.files();
    }

    /** Returns how its tables are decoded. */
    public TableFormat format() {
        return keys.format();
    }

    /** Reads a history, and drops the notes. */
    public Dataset history(Path file) {
        return history(file, note -> {});
    }

    /** Reads a history. What was left out or assumed is told to {@code notes}, a sentence or two at a time. */
    public Dataset history(Path file, Consumer<String> notes) {
        try (Table table = Table.open(file, keys.format())) {
            return history(table, notes);
        }
    }

    /** Reads a history from rows that need not come from a file. */
    public Dataset history(Table table, Consumer<String> notes) {
        if (keys.instance().isEmpty() && !keys.variable().isEmpty()) {
            throw data.error(
                    "variable",
                    "A history with a row for each variable also needs the column that names the"
                            + " instance. Add it, as in 'instance: day'.");
        }
        return History.read(table, keys, features, subject, notes);
    }

    /** Reads instances whose costs are all known, in the table's order. Features are passed over. */
    public Dataset costs(Path file, Consumer<String> notes) {
        try (Table table = Table.open(file, keys.format())) {
            return Costs.read(table, keys, subject, notes);
        }
    }

    /** Returns the one instance whose costs stand in the problem's own file, under the objectives' names. */
    public Dataset ownCosts() {
        if (!keys.parameters().isEmpty()) {
            String parameter = keys.parameters().keySet().iterator().next();
            throw root.error(
                    "problem",
                    "'" + parameter + "' names a column, so it needs a table of costs. Give one, or a fixed value.");
        }
        List<Objective> objectives = subject.objectives();
        double[][] outcomes = new double[objectives.size()][];
        for (int objective = 0; objective < outcomes.length; objective++) {
            outcomes[objective] = subject.ownCosts(objectives.get(objective));
        }
        InstanceFactory factory =
                new InstanceFactory(Schema.of(subject.task(subject.variables()), Layout.WIDE, List.of()));
        return new Dataset(factory.schema(), List.of(factory.create("1", new double[0], new String[0], outcomes)));
    }
}
