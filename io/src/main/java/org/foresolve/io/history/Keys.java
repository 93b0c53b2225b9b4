package org.foresolve.io.history;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.io.table.TableFormat;
import org.foresolve.support.Fields;

/**
 * The columns that say what a row is about. A model keeps them, so that every later table is read as its history was.
 *
 * @param instance the column that names the instance; "" to number the rows
 * @param variable the column that names the variable, or two such as {@code from} and {@code to}; none if wide
 * @param available the column that says whether a variable can be chosen; "" if all always can
 * @param parameters the column of each parameter of the problem that changes between instances
 * @param format how files are decoded
 */
public record Keys(
        String instance, List<String> variable, String available, Map<String, String> parameters, TableFormat format) {
    public Keys {
        variable = List.copyOf(variable);
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
    }

    /** Returns the keys of a schema. One that was made from arrays has, if long, the columns {@code instance} and {@code variable}. */
    public static Keys of(Schema schema) {
        return Source.of(schema).keys();
    }

    static Keys from(Fields fields) {
        Map<String, String> parameters = new HashMap<>();
        Fields stored = fields.child("parameters");
        for (String parameter : stored.values().keySet()) {
            parameters.put(parameter, stored.text(parameter));
        }
        return new Keys(
                fields.text("instance"),
                fields.texts("variable"),
                fields.text("available"),
                parameters,
                TableFormat.from(fields.child("format")));
    }

    Layout layout() {
        return variable.isEmpty() ? Layout.WIDE : Layout.LONG;
    }

    Fields toFields() {
        Fields stored = new Fields();
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            stored.put(parameter.getKey(), parameter.getValue());
        }
        return new Fields()
                .put("instance", instance)
                .put("variable", variable)
                .put("available", available)
                .put("parameters", stored)
                .put("format", format.toFields());
    }
}
