package org.foresolve.milp.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.foresolve.support.Names;

/** A sum of named variables, with coefficients, and a constant. Each {@code plus} adds to this same sum. */
public final class Sum {
    private final Map<String, Double> coefficients = new LinkedHashMap<>();
    private double constant;

    /** Returns the plain sum of these variables. */
    public static Sum of(String... variables) {
        Sum sum = new Sum();
        for (String variable : variables) {
            sum.plus(1, variable);
        }
        return sum;
    }

    public static Sum of(double coefficient, String variable) {
        return new Sum().plus(coefficient, variable);
    }

    public Sum plus(double coefficient, String variable) {
        Double earlier = coefficients.get(variable);
        coefficients.put(variable, earlier == null ? coefficient : earlier + coefficient);
        return this;
    }

    public Sum plus(double number) {
        constant += number;
        return this;
    }

    /** Returns the variables that have a term, if only with the coefficient 0. */
    public Set<String> variables() {
        return Collections.unmodifiableSet(coefficients.keySet());
    }

    public double constant() {
        return constant;
    }

    Terms resolve(Map<String, Integer> positions) {
        int[] variables = new int[coefficients.size()];
        double[] values = new double[variables.length];
        int size = 0;
        for (Map.Entry<String, Double> term : coefficients.entrySet()) {
            Integer position = positions.get(term.getKey());
            if (position == null) {
                throw Names.unknown("variable", term.getKey(), positions.keySet());
            }
            if (term.getValue() != 0) {
                variables[size] = position;
                values[size++] = term.getValue();
            }
        }
        return new Terms(Arrays.copyOf(variables, size), Arrays.copyOf(values, size));
    }
}
