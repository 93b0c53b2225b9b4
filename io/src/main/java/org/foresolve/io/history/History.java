package org.foresolve.io.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.Schema;
import org.foresolve.io.table.Table;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Task;

/** Reads a table of past instances, and finds its schema on the way. Each table is read once, from start to end. */
public final class History {
    static final String SPELLINGS = "spellings";
    static final String FIXED_COSTS = "fixedCosts";
    static final String DATES = "dates";

    private History() {}

    /** Returns the instances oldest first. What was left out or assumed is told to {@code notes}, a sentence at a time. */
    public static Dataset read(Table table, Keys keys, FeatureChoice choice, Subject subject, Consumer<String> notes) {
        Columns columns = new Columns(table, keys, new Variables(subject.variables()), subject.objectives());
        Dataset history = read(columns, choice, subject, notes, true);
        noteGaps(table.label(), history, notes);
        return history;
    }

    /** Reads with keys that have been found. */
    static Dataset read(Columns columns, FeatureChoice choice, Subject subject, Consumer<String> notes, boolean past) {
        FixedCosts.requireColumns(columns, subject, notes);
        List<SurveyedColumn> surveyed = choice.columns(columns, notes);
        Drafts drafts = new Drafts(columns, surveyed, subject.objectives());
        List<Draft> all = drafts.all();
        if (past && TimeOrder.sort(all, choice.dates())) {
            notes.accept(
                    "The instances are taken in the order of '" + columns.keys().instance() + "'.");
        }
        double[][] fixedCosts = FixedCosts.of(columns, drafts, subject);
        List<Feature> features = new ArrayList<>();
        List<String> spellings = new ArrayList<>();
        for (SurveyedColumn column : learnable(surveyed, choice, notes)) {
            features.add(new Feature(column.name, requireNonNull(column.kind())));
            spellings.add(column.spelling());
        }
        Fields source = columns.keys()
                .toFields()
                .put(SPELLINGS, spellings)
                .putRows(FIXED_COSTS, fixedCosts)
                .put(DATES, choice.dates().toString());
        Task task = subject.task(columns.variables().ordered());
        Assembler assembler = new Assembler(task.problem(), columns, surveyed, fixedCosts);
        if (!past) {
            Costs.requireAll(all, columns, fixedCosts);
        }
        List<Instance> instances = assembler.assemble(all);
        assembler.report(notes);
        return new Dataset(new Schema(task, columns.keys().layout(), features, choice.forecasts(), source), instances);
    }

    private static List<SurveyedColumn> learnable(
            List<SurveyedColumn> columns, FeatureChoice choice, Consumer<String> notes) {
        List<SurveyedColumn> learnable = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (SurveyedColumn column : columns) {
            column.settle();
            if (column.kind() != Feature.Kind.NUMBER && choice.isForecast(column.name)) {
                throw new InputException(column.table.headerPlace(column.column)
                        + ": A forecast needs numbers, and this" + " column has none. Name another in data.forecasts.");
            }
            if (column.kind() != null) {
                learnable.add(column);
                names.add(column.name);
            } else {
                notes.accept("Not learning from '" + column.name + "': "
                        + (column.isEmpty() ? "it is empty." : "its text differs in every instance, as an id does."));
            }
        }
        if (choice.listed() == null) {
            notes.accept(
                    names.isEmpty()
                            ? "The history has no features, so every instance looks the same."
                            : "Learning from " + Names.list(names)
                                    + ". If one is not known when deciding, list the others in data.features.");
        }
        return learnable;
    }

    private static void noteGaps(String label, Dataset history, Consumer<String> notes) {
        long features = 0;
        long costs = 0;
        int incomplete = 0;
        for (Instance instance : history.instances()) {
            long before = costs;
            for (double[] objective : instance.costs()) {
                costs += gaps(objective);
            }
            incomplete += costs > before ? 1 : 0;
            features += gaps(instance.numbers());
            for (String category : instance.categories()) {
                features += category.isEmpty() ? 1 : 0;
            }
        }
        if (features + costs > 0) {
            notes.accept("Empty cells in " + label + ": " + features + " of features and " + costs + " of costs, which"
                    + " leaves " + (history.size() - incomplete) + " of " + history.size()
                    + " instances with every cost.");
        }
    }

    private static int gaps(double[] values) {
        int gaps = 0;
        for (double value : values) {
            gaps += Double.isNaN(value) ? 1 : 0;
        }
        return gaps;
    }
}
