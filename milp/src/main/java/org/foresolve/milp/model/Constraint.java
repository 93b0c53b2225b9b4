package org.foresolve.milp.model;

import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/**
 * A row of a model: {@code lower <= terms <= upper}.
 *
 * @param name what problem files call it
 * @param terms the sum that is limited
 * @param lower its least value, or negative infinity
 * @param upper its greatest value, or infinity
 * @param rightHandSide the number as stated, with which both limits move
 */
public record Constraint(String name, Terms terms, double lower, double upper, double rightHandSide) {
    public Constraint {
        if (!(lower < Double.POSITIVE_INFINITY && upper > Double.NEGATIVE_INFINITY)) {
            throw new InputException("The constraint '" + name + "' has the limits " + lower + " and " + upper
                    + ", which no number can meet.");
        }
    }

    /** Returns this constraint with another right-hand side. A range keeps its width. */
    Constraint withRightHandSide(double value) {
        return new Constraint(name, terms, moved(lower, value), moved(upper, value), value);
    }

    private double moved(double limit, double value) {
        if (limit == rightHandSide) {
            return value;
        }
        return Double.isInfinite(limit) ? limit : limit - rightHandSide + value;
    }

    Fields toFields() {
        return terms.toFields()
                .put("name", name)
                .put("lower", lower)
                .put("upper", upper)
                .put("rightHandSide", rightHandSide);
    }

    static Constraint from(Fields fields) {
        return new Constraint(
                fields.text("name"),
                Terms.from(fields),
                fields.number("lower"),
                fields.number("upper"),
                fields.number("rightHandSide"));
    }
}
