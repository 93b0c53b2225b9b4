package org.foresolve.io.problem;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.foresolve.problem.Problem;
import org.foresolve.problem.select.Select;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/** {@code type: select}. The {@code count} is a number or a column of the history; {@code items} may list the variables. */
final class SelectType implements ProblemType {
    private static final String COUNT = "count";

    @Override
    public String name() {
        return "select";
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        section.allow("type", COUNT, "items");
        Optional<String> column = section.column(COUNT);
        int count = column.isPresent() ? 1 : section.integer(COUNT);
        Map<String, String> columns = column.isPresent() ? Map.of(COUNT, column.get()) : Map.of();
        if (!section.has("items")) {
            return ProblemDefinition.over(items -> select(section, items, count))
                    .withParameterColumns(columns);
        }
        Items items = Items.read(section, List.of());
        return ProblemDefinition.of(select(section, items.names(), count))
                .withKnownCosts(items.columns())
                .withParameterColumns(columns);
    }

    @Override
    public Problem restore(Fields fields) {
        return Select.from(fields);
    }

    private static Select select(Section section, List<String> items, int count) {
        try {
            return new Select(items, count);
        } catch (InputException e) {
            throw e.at(section.place(COUNT));
        }
    }
}
