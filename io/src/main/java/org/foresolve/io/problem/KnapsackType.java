package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.foresolve.io.table.NaturalOrder;
import org.foresolve.problem.Problem;
import org.foresolve.problem.knapsack.Knapsack;
import org.foresolve.support.Fields;
import org.foresolve.task.Objective;

/** {@code type: knapsack}. Each of the {@code capacities} limits a column of {@code items}, and may be a column of the history. */
final class KnapsackType implements ProblemType {
    @Override
    public String name() {
        return "knapsack";
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        Section limits = section.allow("type", "items", "capacities").section("capacities");
        List<String> constraints = new ArrayList<>(limits.keys());
        if (constraints.isEmpty()) {
            throw section.error(
                    "capacities", "There is none. Give one for each column of weights, as in {weight: 20}.");
        }
        constraints.sort(NaturalOrder.INSTANCE);
        Items items = Items.read(section, constraints);
        double[][] weights = new double[constraints.size()][];
        double[] capacities = new double[constraints.size()];
        Map<String, String> columns = new HashMap<>();
        for (int i = 0; i < weights.length; i++) {
            String constraint = constraints.get(i);
            weights[i] = items.columns().find(constraint).orElseThrow();
            Optional<String> column = limits.column(constraint);
            if (column.isPresent()) {
                columns.put(constraint, column.get());
            } else {
                capacities[i] = limits.amount(constraint);
            }
        }
        return ProblemDefinition.of(new Knapsack(items.names(), constraints, weights, capacities))
                .withKnownCosts(items.columns())
                .withParameterColumns(columns);
    }

    @Override
    public Problem restore(Fields fields) {
        return Knapsack.from(fields);
    }
}
