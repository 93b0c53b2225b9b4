package org.foresolve.io.history;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.foresolve.data.Feature;
import org.foresolve.io.table.NaturalOrder;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a history are learned from.
 *
 * @param listed the features; null for every column that has no other use. In a wide table a name may stand for a
 *     family: {@code wind} for every {@code wind[variable]}.
 * @param categorical the columns whose numbers are codes and not amounts
 * @param forecasts empty, or for each objective the column or family that holds the user's own forecast of it
 * @param dates how dates are meant
 */
public record FeatureChoice(
        @Nullable List<String> listed, List<String> categorical, List<String> forecasts, DateOrder dates) {
    static final FeatureChoice NONE = new FeatureChoice(List.of(), List.of(), List.of(), DateOrder.UNSTATED);

    /** Returns the features, in an order that does not depend on the table's. */
    List<SurveyedColumn> columns(Columns roles, Consumer<String> notes) {
        Table table = roles.table();
        Map<Integer, String> names = new TreeMap<>();
        for (int column : listed == null ? spare(roles, notes) : roles.named(listed)) {
            names.put(column, table.columns().get(column));
        }
        for (String forecast : forecasts) {
            names.putAll(roles.forecast(forecast));
        }
        Set<Integer> categories = new HashSet<>(roles.named(categorical));
        Map<String, SurveyedColumn> columns = new TreeMap<>(NaturalOrder.INSTANCE);
        for (Map.Entry<Integer, String> entry : names.entrySet()) {
            int column = entry.getKey();
            if (roles.holdsCosts(column)) {
                throw new InputException(table.headerPlace(column) + ": This is an outcome, which is not known when"
                        + " deciding. Take it out of data.features and data.forecasts.");
            }
            columns.put(
                    Spelling.key(entry.getValue()) + " " + entry.getValue(),
                    new SurveyedColumn(table, entry.getValue(), column, categories.contains(column), dates));
        }
        return List.copyOf(columns.values());
    }

    /** Settles the kinds of columns that have been read to the end, and returns those that can be learned from. */
    List<SurveyedColumn> learnable(List<SurveyedColumn> columns, Consumer<String> notes) {
        List<SurveyedColumn> learnable = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (SurveyedColumn column : columns) {
            column.settle();
            if (column.kind() != Feature.Kind.NUMBER && isForecast(column.name)) {
                throw new InputException(column.table.headerPlace(column.column)
                        + ": A forecast needs numbers, and this" + " column has none. Name another in data.forecasts.");
            }
            if (column.kind() != null) {
                learnable.add(column);
                names.add(column.name + (column.kind() == Feature.Kind.NUMBER ? "" : " (" + column.kind() + ")"));
            } else {
                notes.accept("Not learning from '" + column.name + "': " + column.whyUseless() + ".");
            }
        }
        if (listed == null) {
            notes.accept(
                    names.isEmpty()
                            ? "The history has no features, so every instance looks the same."
                            : "Learning from " + Names.list(names)
                                    + ". If one is not known when deciding, list the others in data.features.");
        }
        return learnable;
    }

    private boolean isForecast(String feature) {
        return forecasts.contains(feature)
                || forecasts.contains(feature.substring(0, Math.max(feature.indexOf('['), 0)));
    }

    /** Returns the columns without another use, but for families that look just like those of an objective. */
    private List<Integer> spare(Columns roles, Consumer<String> notes) {
        Set<Integer> wanted = new HashSet<>(roles.named(categorical));
        Set<Integer> suspect = new HashSet<>();
        List<String> suspects = new ArrayList<>();
        for (String forecast : forecasts) {
            wanted.addAll(roles.forecast(forecast).keySet());
        }
        for (String family : roles.familiesLikeCosts()) {
            List<Integer> columns = roles.named(List.of(family));
            if (!wanted.contains(columns.get(0))) {
                suspect.addAll(columns);
                suspects.add(family + "[...]");
            }
        }
        if (!suspects.isEmpty()) {
            notes.accept("Not learning from " + Names.list(suspects) + ": a column for each variable may hold outcomes."
                    + " If it is known when deciding, list its name, without brackets, in data.features.");
        }
        List<Integer> spare = new ArrayList<>();
        for (int column = 0; column < roles.table().columns().size(); column++) {
            if (wanted.contains(column) || !(roles.hasRole(column) || suspect.contains(column))) {
                spare.add(column);
            }
        }
        return spare;
    }
}
