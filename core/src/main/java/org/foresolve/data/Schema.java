package org.foresolve.data;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.Names;
import org.foresolve.task.Task;

/**
 * What a set of instances means. A model keeps its schema, so that new instances are read as the history was.
 *
 * @param task what is decided
 * @param layout whether features are per instance or per variable
 * @param features the features, in the order in which instances hold them
 * @param forecasts empty, or for each objective the number feature that is the user's own forecast of it. In the wide
 *     layout, the name {@code f} stands for the features {@code f[variable]}.
 * @param source whatever the reader of the history needs in order to read more of the same; the core reads only its fixed costs, but for
 *     {@link #FIXED_COSTS}
 */
public record Schema(Task task, Layout layout, List<Feature> features, List<String> forecasts, Fields source) {
    /** For each objective, no numbers or one for each variable: its cost if that is not predicted, and otherwise NaN. */
    public static final String FIXED_COSTS = "fixedCosts";

    public Schema {
        features = List.copyOf(features);
        forecasts = List.copyOf(forecasts);
    }

    public static Schema of(Task task, Layout layout, List<Feature> features) {
        return new Schema(task, layout, features, List.of(), new Fields());
    }

    public Schema with(Task changed) {
        return new Schema(changed, layout, features, forecasts, source);
    }

    public int variables() {
        return task.problem().size();
    }

    public int objectives() {
        return task.objectives().size();
    }

    /** Returns how many rows of features an instance has. */
    public int rows() {
        return layout == Layout.WIDE ? 1 : variables();
    }

    /** Returns the rows of variables that have nothing to predict, as most of a large model's may. */
    public BitSet idleRows() {
        BitSet idle = new BitSet();
        if (layout == Layout.LONG && source.has(FIXED_COSTS)) {
            idle.set(0, rows());
            for (double[] costs : source.rows(FIXED_COSTS)) {
                for (int row = 0; row < rows(); row++) {
                    idle.set(row, idle.get(row) && costs.length > 0 && !Double.isNaN(costs[row]));
                }
            }
        }
        return idle;
    }

    /** Returns the features that instances hold as numbers, dates included. */
    public List<Feature> numeric() {
        return filter(false);
    }

    /** Returns the features that instances hold as text. */
    public List<Feature> categorical() {
        return filter(true);
    }

    public Fields toFields() {
        return new Fields()
                .put("task", task.toFields())
                .put("layout", layout.toString())
                .putEach(
                        "features",
                        features,
                        feature -> new Fields()
                                .put("name", feature.name())
                                .put("kind", feature.kind().toString()))
                .put("forecasts", forecasts)
                .put("source", source);
    }

    /** Restores a schema, given what makes a problem from its type and fields. */
    public static Schema from(Fields fields, BiFunction<String, Fields, Problem> problems) {
        return new Schema(
                Task.from(fields.child("task"), problems),
                Names.choose("layout", fields.text("layout"), List.of(Layout.values())),
                fields.each(
                        "features",
                        feature -> new Feature(
                                feature.text("name"),
                                Names.choose("kind", feature.text("kind"), List.of(Feature.Kind.values())))),
                fields.texts("forecasts"),
                fields.child("source"));
    }

    private List<Feature> filter(boolean categorical) {
        List<Feature> kept = new ArrayList<>();
        for (Feature feature : features) {
            if ((feature.kind() == Feature.Kind.CATEGORY) == categorical) {
                kept.add(feature);
            }
        }
        return kept;
    }
}
