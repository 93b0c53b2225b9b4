package org.foresolve.pareto;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An immutable choice of values for a problem's variables. Only those that are not zero are stored. */
public final class Decision implements Comparable<Decision> {
    private final int[] variables;
    // Null where every stored value is 1.
    private final double @Nullable [] values;

    private Decision(int[] variables, double @Nullable [] values) {
        this.variables = variables;
        this.values = values;
    }

    /** Returns the 0/1 decision that takes the given distinct variables. */
    public static Decision choosing(int... variables) {
        int[] sorted = variables.clone();
        Arrays.sort(sorted);
        return new Decision(sorted, null);
    }

    /** Returns the decision with one value for each variable. */
    public static Decision of(double[] dense) {
        int count = 0;
        boolean binary = true;
        for (double value : dense) {
            if (value != 0) {
                count++;
                binary &= value == 1;
            }
        }
        int[] variables = new int[count];
        double[] values = binary ? null : new double[count];
        for (int variable = 0, entry = 0; entry < count; variable++) {
            if (dense[variable] != 0) {
                if (values != null) {
                    values[entry] = dense[variable];
                }
                variables[entry++] = variable;
            }
        }
        return new Decision(variables, values);
    }

    /** Returns the number of entries, which are the variables that are not zero, in ascending order. */
    public int size() {
        return variables.length;
    }

    public int variable(int entry) {
        return variables[entry];
    }

    public double value(int entry) {
        return values == null ? 1 : values[entry];
    }

    /** Returns the total of one cost per variable. */
    public double dot(double[] costs) {
        double total = 0;
        for (int entry = 0; entry < variables.length; entry++) {
            total += value(entry) * costs[variables[entry]];
        }
        return total;
    }

    /** Overwrites the array with one value per variable. */
    public void copyTo(double[] dense) {
        Arrays.fill(dense, 0);
        for (int entry = 0; entry < variables.length; entry++) {
            dense[variables[entry]] = value(entry);
        }
    }

    /** Returns the values that are not 0 by their variables' names, given all of the problem's names. */
    public Map<String, Double> named(List<String> names) {
        Map<String, Double> named = new LinkedHashMap<>();
        for (int entry = 0; entry < size(); entry++) {
            named.put(names.get(variable(entry)), value(entry));
        }
        return named;
    }

    /** Orders by variables, then by values, so that a tie can always fall the same way. */
    @Override
    public int compareTo(Decision other) {
        int byVariables = Arrays.compare(variables, other.variables);
        return byVariables != 0 ? byVariables : Arrays.compare(values, other.values);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Decision that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(variables) + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.toString(variables) + (values == null ? "" : " = " + Arrays.toString(values));
    }
}
