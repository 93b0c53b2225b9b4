package org.foresolve.io.history;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.Schema;
import org.foresolve.io.table.Rereadable;
import org.foresolve.io.table.Table;
import org.foresolve.problem.Problem;
import org.foresolve.task.Objective;

/** Reads more tables just as a model's history was read. What was assumed is told to {@code notes}. */
public final class Instances {
    private static final int MOST_PROBLEMS_KEPT = 1000;

    private final Columns columns;
    private final Drafts drafts;
    private final Assembler assembler;

    private Instances(Schema schema, Table table, boolean labelled) {
        Source source = Source.of(schema);
        Problem problem = schema.task().problem();
        List<Objective> objectives = labelled ? schema.task().objectives() : List.of();
        columns = new Columns(table, source.keys(), new Variables(problem.variables()), objectives);
        for (int k = 0; k < objectives.size(); k++) {
            for (int variable = 0; variable < problem.size(); variable++) {
                if (columns.cost(k, variable) == Table.ABSENT
                        && !source.fixedCosts().has(k, variable)) {
                    throw columns.missing(objectives.get(k).name(), variable);
                }
            }
        }
        List<KnownColumn> features = new ArrayList<>();
        for (Feature feature : schema.features()) {
            features.add(new KnownColumn(table, feature, source.habits().get(features.size())));
        }
        drafts = new Drafts(columns, features, objectives);
        assembler = new Assembler(problem, columns, features, source.fixedCosts());
    }

    /** Returns instances with their costs, oldest first. */
    public static Dataset labelled(Schema schema, Path file) {
        return labelled(schema, file, note -> {});
    }

    /** Does the same, with notes. */
    public static Dataset labelled(Schema schema, Path file, Consumer<String> notes) {
        try (Table table = Table.open(file, Keys.of(schema).format())) {
            return labelled(schema, table, notes);
        }
    }

    /** Returns instances with their costs, oldest first. */
    public static Dataset labelled(Schema schema, Table table, Consumer<String> notes) {
        Instances reader = new Instances(schema, table, true);
        List<Draft> all = reader.drafts.all();
        TimeOrder.sort(all, Source.of(schema).dates());
        return new Dataset(schema, reader.assembler.assemble(all, notes));
    }

    /** Returns instances without costs, in order of first appearance. Columns of costs are passed over. */
    public static Dataset unlabelled(Schema schema, Path file) {
        return unlabelled(schema, file, note -> {});
    }

    /** Does the same, with notes. */
    public static Dataset unlabelled(Schema schema, Path file, Consumer<String> notes) {
        try (Table table = Table.open(file, Keys.of(schema).format())) {
            return unlabelled(schema, table, notes);
        }
    }

    /** Returns instances without costs, in order of first appearance. Columns of costs are passed over. */
    public static Dataset unlabelled(Schema schema, Table table, Consumer<String> notes) {
        Instances reader = new Instances(schema, table, false);
        return new Dataset(schema, reader.assembler.assemble(reader.drafts.all(), notes));
    }

    /**
     * Hands over what {@link #unlabelled} would return, each instance once its last row has been read. Memory stays
     * constant if the rows of each instance stand together.
     */
    public static void stream(Schema schema, Path file, Consumer<String> notes, Consumer<Instance> receiver) {
        Keys keys = Keys.of(schema);
        try (Rereadable input = new Rereadable(file, keys.format())) {
            Map<String, Long> lastLines = Reappearances.lastLines(input, keys.instance());
            try (Table table = input.open()) {
                Instances reader = new Instances(schema, table, false);
                reader.stream(lastLines, receiver);
                reader.assembler.report(notes);
            }
        }
    }

    /**
     * Does the same for a part of a table, in which the rows of each instance stand together. Returns how many rows it
     * lacked, for {@link #reportAbsent}.
     */
    public static long stream(Schema schema, Table part, Consumer<Instance> receiver) {
        Instances reader = new Instances(schema, part, false);
        reader.stream(Map.of(), receiver);
        return reader.assembler.absentRows();
    }

    /** Says how many rows a long table lacked, if any. */
    public static void reportAbsent(String label, long rows, Consumer<String> notes) {
        Assembler.report(label, rows, notes);
    }

    private void stream(Map<String, Long> lastLines, Consumer<Instance> receiver) {
        Draft previous = null;
        for (Draft draft = drafts.next(); draft != null; previous = draft, draft = drafts.next()) {
            Draft oldest = draft == previous ? draft : requireNonNull(drafts.oldest());
            while (oldest != draft
                    && lastLines.getOrDefault(oldest.name, 0L) < columns.table().line()) {
                hand(oldest, receiver);
                oldest = requireNonNull(drafts.oldest());
            }
        }
        for (Draft draft : drafts.all()) {
            hand(draft, receiver);
        }
    }

    private void hand(Draft draft, Consumer<Instance> receiver) {
        drafts.remove(draft);
        assembler.conditions().trim(MOST_PROBLEMS_KEPT);
        receiver.accept(assembler.assemble(draft));
    }
}
