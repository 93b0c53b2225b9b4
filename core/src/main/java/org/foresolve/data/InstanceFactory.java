package org.foresolve.data;

import java.util.BitSet;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/** Makes checked instances from a caller's arrays, which it copies. */
public final class InstanceFactory {
    private static final BitSet ALL_AVAILABLE = new BitSet();

    private final Schema schema;
    private final int numberCount;
    private final int categoryCount;

    public InstanceFactory(Schema schema) {
        this.schema = schema;
        this.numberCount = schema.rows() * schema.numeric().size();
        this.categoryCount = schema.rows() * schema.categorical().size();
    }

    public Schema schema() {
        return schema;
    }

    /**
     * Returns an instance of the task's own problem.
     *
     * @param numbers the numeric features, row after row; NaN where unknown
     * @param categories the categorical features, row after row; "" where unknown
     * @param outcomes {@code [objective][variable]} in the user's sense, NaN where not observed; or none
     */
    public Instance create(String name, double[] numbers, String[] categories, double[]... outcomes) {
        requireLength(name, "numeric features", numbers.length, numberCount);
        requireLength(name, "categorical features", categories.length, categoryCount);
        requireNoInfinity(name, "features", numbers);
        if (outcomes.length > 0) {
            requireLength(name, "rows of outcomes, one per objective", outcomes.length, schema.objectives());
        }
        double[][] costs = new double[outcomes.length][schema.variables()];
        for (int k = 0; k < outcomes.length; k++) {
            Objective objective = schema.task().objectives().get(k);
            requireLength(name, "outcomes per objective, one per variable", outcomes[k].length, schema.variables());
            requireNoInfinity(name, objective.name(), outcomes[k]);
            for (int variable = 0; variable < costs[k].length; variable++) {
                costs[k][variable] = objective.orient(outcomes[k][variable]);
            }
        }
        return new Instance(name, schema.task().problem(), ALL_AVAILABLE, numbers.clone(), categories.clone(), costs);
    }

    private static void requireLength(String name, String what, int found, int expected) {
        if (found != expected) {
            throw new InputException(
                    "Instance " + name + " needs " + expected + " " + what + ", but has " + found + ".");
        }
    }

    private static void requireNoInfinity(String name, String what, double[] values) {
        for (int index = 0; index < values.length; index++) {
            if (Double.isInfinite(values[index])) {
                throw new InputException("Instance " + name + " has " + values[index] + " at index " + index + " of "
                        + what + ". Give a finite number, or NaN where it is unknown.");
            }
        }
    }
}
