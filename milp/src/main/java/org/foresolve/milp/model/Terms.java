package org.foresolve.milp.model;

import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/**
 * A sparse linear form. Its arrays are not to be changed.
 *
 * @param variables distinct positions among a model's variables
 * @param coefficients what multiplies each
 */
public record Terms(int[] variables, double[] coefficients) {
    public Terms {
        if (variables.length != coefficients.length) {
            throw new InputException(
                    "A sum of " + variables.length + " variables has " + coefficients.length + " coefficients.");
        }
    }

    public int size() {
        return variables.length;
    }

    /** Returns a multiple of this form, with one coefficient for each of so many variables. */
    public double[] toDense(int count, double factor) {
        double[] dense = new double[count];
        for (int term = 0; term < variables.length; term++) {
            dense[variables[term]] += factor * coefficients[term];
        }
        return dense;
    }

    Fields toFields() {
        return new Fields().put("variables", variables).put("coefficients", coefficients);
    }

    static Terms from(Fields fields) {
        return new Terms(fields.ints("variables"), fields.doubles("coefficients"));
    }
}
