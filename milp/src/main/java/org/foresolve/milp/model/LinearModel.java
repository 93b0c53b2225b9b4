package org.foresolve.milp.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/**
 * An immutable linear or mixed-integer model.
 *
 * @param variables its columns
 * @param constraints its rows
 * @param objectives the objectives that it states, of which there may be none
 */
public record LinearModel(List<Variable> variables, List<Constraint> constraints, List<LinearObjective> objectives) {
    /** From this size up a bound means no bound, as in every solver, and a coefficient is refused. */
    public static final double INFINITE = 1e20;

    public LinearModel {
        variables = List.copyOf(variables);
        constraints = List.copyOf(constraints);
        objectives = List.copyOf(objectives);
        if (variables.isEmpty()) {
            throw new InputException("The model has no variables, so there is nothing to decide.");
        }
        Names.distinct("variable", variables.stream().map(Variable::name).toList());
        Names.distinct("constraint", constraints.stream().map(Constraint::name).toList());
        Names.distinct(
                "objective",
                objectives.stream().map(stated -> stated.objective().name()).toList());
        for (Constraint constraint : constraints) {
            check(constraint.name(), constraint.terms(), variables);
        }
        for (LinearObjective stated : objectives) {
            check(stated.objective().name(), stated.terms(), variables);
        }
    }

    public static ModelBuilder builder() {
        return new ModelBuilder();
    }

    /** Returns the stated objectives as {@code costs[objective][variable]} to minimise. */
    public double[][] costs() {
        double[][] costs = new double[objectives.size()][];
        Arrays.setAll(costs, objective -> objectives.get(objective).costs(variables.size()));
        return costs;
    }

    /** Returns this model with other right-hand sides, by the names of their constraints. */
    public LinearModel withRightHandSides(Map<String, Double> sides) {
        Map<String, Double> left = new TreeMap<>(sides);
        List<Constraint> changed = new ArrayList<>();
        for (Constraint constraint : constraints) {
            Double side = left.remove(constraint.name());
            changed.add(side == null ? constraint : constraint.withRightHandSide(side));
        }
        if (!left.isEmpty()) {
            List<String> known = constraints.stream().map(Constraint::name).toList();
            throw Names.unknown("constraint", left.keySet().iterator().next(), known);
        }
        return new LinearModel(variables, changed, objectives);
    }

    /** Returns the variables and constraints. The objectives are left out, since costs come with each instance. */
    public Fields toFields() {
        return new Fields()
                .putEach("variables", variables, Variable::toFields)
                .putEach("constraints", constraints, Constraint::toFields);
    }

    public static LinearModel from(Fields fields) {
        return new LinearModel(
                fields.each("variables", Variable::from), fields.each("constraints", Constraint::from), List.of());
    }

    private static void check(String row, Terms terms, List<Variable> variables) {
        for (int term = 0; term < terms.size(); term++) {
            int variable = terms.variables()[term];
            if (variable < 0 || variable >= variables.size()) {
                throw new InputException(
                        "'" + row + "' refers to variable " + variable + ", but there are " + variables.size() + ".");
            }
            if (!(Math.abs(terms.coefficients()[term]) < INFINITE)) {
                throw new InputException("The coefficient of '"
                        + variables.get(variable).name() + "' in '" + row + "' is " + terms.coefficients()[term]
                        + ". Give a number smaller than 1e20.");
            }
        }
    }
}
