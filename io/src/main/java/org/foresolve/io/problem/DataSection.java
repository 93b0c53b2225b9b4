package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.foresolve.io.history.DateOrder;
import org.foresolve.io.history.FeatureChoice;
import org.foresolve.io.history.Keys;
import org.foresolve.io.table.TableFormat;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/** Reads {@code data}: how the tables are laid out and spelled. */
final class DataSection {
    private static final String DATE_FORMAT = "date-format";

    private DataSection() {}

    static TableFormat format(Section data) {
        data.allow(
                "instance",
                "variable",
                "features",
                "categorical",
                "available",
                "forecasts",
                "encoding",
                DATE_FORMAT,
                "decimal",
                "sheet");
        String mark = data.has("decimal") ? data.choice("decimal", List.of("point", "comma", ".", ",")) : "";
        char decimal = mark.isEmpty() ? TableFormat.UNSTATED : mark.equals("point") || mark.equals(".") ? '.' : ',';
        String encoding = data.text("encoding", "UTF-8");
        String sheet = data.text("sheet", "");
        try {
            return new TableFormat(TableFormat.encoding(encoding), decimal, sheet);
        } catch (InputException e) {
            throw e.at(data.place("encoding"));
        }
    }

    static Keys keys(Section data, Map<String, String> parameters, TableFormat format) {
        return new Keys(
                data.text("instance", ""), names(data, "variable"), data.text("available", ""), parameters, format);
    }

    static FeatureChoice features(Section data, List<Objective> objectives) {
        List<String> forecasts = new ArrayList<>();
        if (data.has("forecasts")) {
            Section byObjective = data.section("forecasts");
            for (String objective : ObjectivesSection.keys(byObjective, objectives)) {
                forecasts.add(byObjective.text(objective));
            }
        }
        return new FeatureChoice(
                data.has("features") ? data.texts("features") : null,
                names(data, "categorical"),
                forecasts,
                dates(data));
    }

    private static DateOrder dates(Section data) {
        String format = data.text(DATE_FORMAT, "");
        try {
            return format.isEmpty() ? DateOrder.UNSTATED : DateOrder.of(format);
        } catch (InputException e) {
            throw e.at(data.place(DATE_FORMAT));
        }
    }

    private static List<String> names(Section data, String key) {
        return data.has(key) ? data.texts(key) : List.of();
    }
}
