package org.foresolve.io.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Schema;
import org.foresolve.io.table.Table;
import org.foresolve.support.Fields;
import org.foresolve.task.Task;

/** Reads a table of past instances, and finds its schema on the way. The table is read once, from start to end. */
public final class History {
    private final Columns columns;
    private final Subject subject;
    private final FeatureChoice choice;
    private final List<SurveyedColumn> surveyed;
    private final List<Draft> drafts;
    private final FixedCosts fixedCosts;
    private final Consumer<String> notes;

    /** Reads every row. */
    History(Table table, Keys keys, FeatureChoice choice, Subject subject, Consumer<String> notes) {
        this.columns = new Columns(table, keys, new Variables(subject.variables()), subject.objectives());
        this.subject = subject;
        this.choice = choice;
        this.notes = notes;
        FixedCosts.requireColumns(columns, subject, notes);
        surveyed = choice.columns(columns, notes);
        Drafts reader = new Drafts(columns, surveyed, subject.objectives());
        drafts = reader.all();
        fixedCosts = FixedCosts.of(columns, reader, subject);
    }

    /** Returns the instances oldest first. What was left out or assumed is told to {@code notes}. */
    public static Dataset read(Table table, Keys keys, FeatureChoice choice, Subject subject, Consumer<String> notes) {
        History history = new History(table, keys, choice, subject, notes);
        history.requireSomeCosts();
        if (TimeOrder.sort(history.drafts, choice.dates())) {
            notes.accept("The instances are taken in the order of '" + keys.instance() + "'.");
        }
        Dataset dataset = history.dataset();
        Gaps.report(table.label(), dataset, notes);
        Outliers.report(table.label(), dataset, notes);
        return dataset;
    }

    /** Refuses an instance that lacks a cost. */
    void requireEveryCost() {
        Variables variables = columns.variables();
        for (Draft draft : drafts) {
            draft.reserve(0, variables.size());
            for (int k = 0; k < draft.costs.length; k++) {
                for (int variable = 0; variable < variables.size(); variable++) {
                    if (Double.isNaN(draft.costs[k][variable])
                            && !fixedCosts.has(k, variable)
                            && !draft.unavailable.get(variable)) {
                        throw columns.table()
                                .error(
                                        draft.line,
                                        columns.cost(k, variable),
                                        "The instance '" + draft.name
                                                + "', which starts here, has no value for the variable '"
                                                + variables.names().get(variable)
                                                + "'. A front needs every cost: fill it in.");
                    }
                }
            }
        }
    }

    private void requireSomeCosts() {
        for (int k = 0; k < subject.objectives().size(); k++) {
            if (!Columns.isAbsent(columns.costs[k]) && !hasCost(k)) {
                throw columns.table()
                        .headerError(
                                "No row has a value for '"
                                        + subject.objectives().get(k).name()
                                        + "'. A history needs realised costs: fill them in, or take the objective out of the problem.");
            }
        }
    }

    private boolean hasCost(int objective) {
        for (Draft draft : drafts) {
            for (double cost : draft.costs[objective]) {
                if (!Double.isNaN(cost)) {
                    return true;
                }
            }
        }
        return false;
    }

    Dataset dataset() {
        List<Feature> features = new ArrayList<>();
        List<Habits> habits = new ArrayList<>();
        for (SurveyedColumn column : choice.learnable(surveyed, notes)) {
            features.add(new Feature(column.name, requireNonNull(column.kind())));
            habits.add(column.habits());
        }
        Keys keys = columns.keys();
        Task task = subject.task(columns.variables().ordered());
        Fields source = new Source(keys, choice.dates(), habits, fixedCosts).toFields();
        return new Dataset(
                new Schema(task, keys.layout(), features, choice.forecasts(), source),
                new Assembler(task.problem(), columns, surveyed, fixedCosts).assemble(drafts, notes));
    }
}
