package org.foresolve.io.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.problem.Problem;

/** Turns drafts into instances, in the drafts' own arrays where they fit, so that a table is never held twice. */
final class Assembler {
    private static final String[] NO_CATEGORIES = {};
    private static final BitSet ALL_AVAILABLE = new BitSet();

    private final Columns columns;
    private final Conditions conditions;
    private final FeatureColumn[] features;
    private final int[] numeric;
    private final int[] categorical;
    private final FixedCosts fixedCosts;

    /** For each variable of the problem, its index in a draft. */
    private final int[] places;

    private final int[] rows;
    private final boolean inOrder;
    private long absentRows;

    Assembler(Problem problem, Columns columns, List<? extends FeatureColumn> features, FixedCosts fixedCosts) {
        this.columns = columns;
        this.conditions = new Conditions(problem, columns);
        this.features = features.toArray(new FeatureColumn[0]);
        this.numeric = indices(this.features, false);
        this.categorical = indices(this.features, true);
        this.fixedCosts = fixedCosts;
        places = new int[problem.size()];
        boolean same = true;
        for (int variable = 0; variable < places.length; variable++) {
            places[variable] = columns.variables().find(problem.variables().get(variable));
            same &= places[variable] == variable;
        }
        inOrder = same;
        rows = columns.isWide() ? new int[1] : places;
    }

    Conditions conditions() {
        return conditions;
    }

    /** Empties the list as it goes. */
    List<Instance> assemble(List<Draft> drafts, Consumer<String> notes) {
        List<Instance> instances = new ArrayList<>(drafts.size());
        for (int i = 0; i < drafts.size(); i++) {
            instances.add(assemble(drafts.set(i, drafts.get(0))));
        }
        drafts.clear();
        report(notes);
        return instances;
    }

    Instance assemble(Draft draft) {
        draft.reserve(rows.length * features.length, places.length);
        BitSet unavailable = unavailable(draft);
        for (int objective = 0; objective < draft.costs.length; objective++) {
            draft.costs[objective] = costs(draft.costs[objective], objective, unavailable);
        }
        countAbsentRows(draft);
        String[] categories = categories(draft.cells);
        Problem problem = conditions.problemOf(draft, unavailable);
        return new Instance(draft.name, problem, unavailable, numbers(draft.cells), categories, draft.costs);
    }

    /** Says how many rows a long table lacked, if any. */
    void report(Consumer<String> notes) {
        report(columns.table().label(), absentRows, notes);
    }

    long absentRows() {
        return absentRows;
    }

    static void report(String label, long absentRows, Consumer<String> notes) {
        if (absentRows > 0) {
            notes.accept(label + " has no row for " + absentRows + " of its pairs of instance and"
                    + " variable. Their cells count as empty.");
        }
    }

    private void countAbsentRows(Draft draft) {
        for (int row = 0; row < rows.length && !columns.isWide(); row++) {
            absentRows += draft.rows.get(rows[row]) || fixedCosts.hasAll(row) ? 0 : 1;
        }
    }

    private BitSet unavailable(Draft draft) {
        if (draft.unavailable.isEmpty()) {
            return ALL_AVAILABLE;
        }
        BitSet unavailable = new BitSet();
        for (int variable = 0; variable < places.length; variable++) {
            unavailable.set(variable, draft.unavailable.get(places[variable]));
        }
        return unavailable;
    }

    private double[] costs(double[] read, int objective, BitSet unavailable) {
        double[] costs = read.length == places.length ? read : new double[places.length];
        if (inOrder && costs == read && fixedCosts.hasNone(objective) && unavailable.isEmpty()) {
            return costs;
        }
        double[] source = read.clone();
        for (int variable = 0; variable < costs.length; variable++) {
            double cost = source[places[variable]];
            costs[variable] =
                    unavailable.get(variable) ? 0 : Double.isNaN(cost) ? fixedCosts.get(objective, variable) : cost;
        }
        return costs;
    }

    private double[] numbers(double[] cells) {
        double[] numbers =
                cells.length == rows.length * numeric.length ? cells : new double[rows.length * numeric.length];
        double[] source = numbers == cells && !inOrder ? cells.clone() : cells;
        int cell = 0;
        for (int row : rows) {
            for (int feature : numeric) {
                numbers[cell++] = features[feature].number(source[row * features.length + feature]);
            }
        }
        return numbers;
    }

    private String[] categories(double[] cells) {
        String[] categories = categorical.length == 0 ? NO_CATEGORIES : new String[rows.length * categorical.length];
        int cell = 0;
        for (int row : rows) {
            for (int feature : categorical) {
                double code = cells[row * features.length + feature];
                categories[cell++] = Double.isNaN(code) ? "" : features[feature].category((int) code);
            }
        }
        return categories;
    }

    private static int[] indices(FeatureColumn[] features, boolean categories) {
        int[] indices = new int[features.length];
        int count = 0;
        for (int feature = 0; feature < features.length; feature++) {
            Feature.Kind kind = features[feature].kind();
            if (kind != null && (kind == Feature.Kind.CATEGORY) == categories) {
                indices[count++] = feature;
            }
        }
        return Arrays.copyOf(indices, count);
    }
}
