package org.foresolve.milp.model;

import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/**
 * A column of a model.
 *
 * @param name what tables and decisions call it
 * @param lower its least value, or negative infinity
 * @param upper its greatest value, or infinity
 * @param integer whether it takes whole values only, in which case its bounds are rounded inwards
 */
public record Variable(String name, double lower, double upper, boolean integer) {
    private static final double TOLERANCE = 1e-9;

    public Variable {
        if (!(lower < Double.POSITIVE_INFINITY && upper > Double.NEGATIVE_INFINITY)) {
            throw new InputException("The variable '" + name + "' has the bounds " + lower + " and " + upper
                    + ", which no number can meet.");
        }
        if (integer) {
            lower = Math.ceil(lower - TOLERANCE) + 0.0;
            upper = Math.floor(upper + TOLERANCE);
        }
    }

    /** Returns this variable with only those of its values that lie in a range, which may leave it none. */
    public Variable within(double least, double most) {
        return new Variable(name, Math.max(lower, least), Math.min(upper, most), integer);
    }

    /** Returns the largest size of its values. */
    public double reach() {
        return Math.max(Math.abs(lower), Math.abs(upper));
    }

    Fields toFields() {
        return new Fields()
                .put("name", name)
                .put("lower", lower)
                .put("upper", upper)
                .put("integer", integer);
    }

    static Variable from(Fields fields) {
        return new Variable(
                fields.text("name"), fields.number("lower"), fields.number("upper"), fields.flag("integer"));
    }
}
