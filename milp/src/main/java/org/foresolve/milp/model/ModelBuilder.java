package org.foresolve.milp.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.task.Objective;

/**
 * Builds a {@link LinearModel}. Declare each variable before a sum names it.
 *
 * <pre>{@code
 * LinearModel model = LinearModel.builder()
 *         .integer("chairs", 0, 40)
 *         .integer("tables", 0, 10)
 *         .atMost("wood", Sum.of(2, "chairs").plus(7, "tables"), 90)
 *         .maximize("profit", Sum.of(30, "chairs").plus(120, "tables"))
 *         .build();
 * }</pre>
 */
public final class ModelBuilder {
    private final Map<String, Integer> positions = new LinkedHashMap<>();
    private final List<Variable> variables = new ArrayList<>();
    private final List<Constraint> constraints = new ArrayList<>();
    private final List<LinearObjective> objectives = new ArrayList<>();

    ModelBuilder() {}

    public ModelBuilder binary(String... names) {
        for (String name : names) {
            integer(name, 0, 1);
        }
        return this;
    }

    /** Adds a variable with whole values. Either bound may be infinite. */
    public ModelBuilder integer(String name, double lower, double upper) {
        return add(new Variable(name, lower, upper, true));
    }

    /** Adds a variable with any value between its bounds. Either may be infinite. */
    public ModelBuilder continuous(String name, double lower, double upper) {
        return add(new Variable(name, lower, upper, false));
    }

    public ModelBuilder add(Variable variable) {
        positions.put(variable.name(), variables.size());
        variables.add(variable);
        return this;
    }

    public ModelBuilder atMost(String name, Sum sum, double limit) {
        return range(name, sum, limit, Double.NEGATIVE_INFINITY);
    }

    public ModelBuilder atLeast(String name, Sum sum, double limit) {
        return range(name, sum, limit, Double.POSITIVE_INFINITY);
    }

    public ModelBuilder equalTo(String name, Sum sum, double value) {
        return range(name, sum, value, value);
    }

    /** Holds a sum between two limits, in either order. If the right-hand side is changed, both move. */
    public ModelBuilder range(String name, Sum sum, double rightHandSide, double otherLimit) {
        double limit = rightHandSide - sum.constant();
        double other = otherLimit - sum.constant();
        constraints.add(new Constraint(
                name, sum.resolve(positions), Math.min(limit, other), Math.max(limit, other), rightHandSide));
        return this;
    }

    public ModelBuilder minimize(String name, Sum sum) {
        return add(Objective.min(name), sum);
    }

    public ModelBuilder maximize(String name, Sum sum) {
        return add(Objective.max(name), sum);
    }

    public ModelBuilder add(Objective objective, Sum sum) {
        objectives.add(new LinearObjective(objective, sum.resolve(positions), sum.constant()));
        return this;
    }

    public LinearModel build() {
        return new LinearModel(variables, constraints, objectives);
    }
}
