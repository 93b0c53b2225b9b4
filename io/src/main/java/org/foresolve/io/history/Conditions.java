package org.foresolve.io.history;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.problem.Problem;
import org.foresolve.support.InputException;

/** Gives each instance its problem. Instances under equal conditions share one object, and so one solver. */
final class Conditions {
    private final Problem problem;
    private final Columns columns;
    private final Map<List<Object>, Problem> variants = new HashMap<>();

    Conditions(Problem problem, Columns columns) {
        this.problem = problem;
        this.columns = columns;
    }

    Problem problemOf(Draft draft, BitSet unavailable) {
        if (draft.parameters.length == 0 && unavailable.isEmpty()) {
            return problem;
        }
        Map<String, String> parameters = parameters(draft);
        List<Object> conditions = List.of(parameters, unavailable);
        Problem variant = variants.get(conditions);
        if (variant == null) {
            variant = variant(draft, parameters, unavailable);
            variants.put(conditions, variant);
        }
        return variant;
    }

    /** Forgets the problems made so far if they are more than this many. */
    void trim(int most) {
        if (variants.size() > most) {
            variants.clear();
        }
    }

    private Map<String, String> parameters(Draft draft) {
        Map<String, String> parameters = new LinkedHashMap<>();
        for (String name : columns.keys().parameters().keySet()) {
            String value = draft.parameters[parameters.size()];
            if (value == null) {
                throw columns.table()
                        .error(
                                draft.line,
                                columns.parameters[parameters.size()],
                                "The cell is empty. Fill in the " + name + " of instance '" + draft.name + "'.");
            }
            parameters.put(name, value);
        }
        return parameters;
    }

    private Problem variant(Draft draft, Map<String, String> parameters, BitSet unavailable) {
        try {
            Problem changed = parameters.isEmpty() ? problem : problem.with(parameters);
            return unavailable.isEmpty() ? changed : changed.without(unavailable);
        } catch (InputException e) {
            List<String> names = new ArrayList<>(columns.keys().parameters().values());
            if (!unavailable.isEmpty()) {
                names.add(columns.keys().available());
            }
            throw e.at(columns.table().label() + ", line " + draft.line + ", column '" + String.join("' or '", names)
                    + "', instance '" + draft.name + "'");
        }
    }
}
