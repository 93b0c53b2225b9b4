package org.foresolve.loss;

import java.math.BigDecimal;
import java.util.Locale;
import org.foresolve.support.InputException;

/**
 * A setting of a loss.
 *
 * @param name what users call it
 * @param kind the values that it takes
 * @param value the default, as users would write it
 * @param meaning a few words for the help
 */
record Parameter(String name, Kind kind, String value, String meaning) {
    private static final double LARGEST = 1e6;

    enum Kind {
        POSITIVE("a number from 0.000001 to 1000000", 1 / LARGEST, LARGEST),
        NOT_NEGATIVE("a number from 0 to 1000000", 0, LARGEST),
        AT_LEAST_ONE("a number from 1 to 1000000", 1, LARGEST),
        SAMPLES("a whole number from 1 to 100000", 1, 100_000),
        SEVERAL_SAMPLES("a whole number from 2 to 100000", 2, 100_000),
        SOLVES("a whole number from 2 to 1000", 2, 1000),
        STEPS("a whole number, 0 or more", 0, Integer.MAX_VALUE),
        SIDES("1 or 2", 1, 2),
        TASK_LOSS("regret or squared", 0, 0);

        private final String expected;
        private final double least;
        private final double most;

        Kind(String expected, double least, double most) {
            this.expected = expected;
            this.least = least;
            this.most = most;
        }

        boolean allows(String value) {
            if (this == TASK_LOSS) {
                return value.equals(TaskLoss.REGRET.toString()) || value.equals(TaskLoss.SQUARED.toString());
            }
            try {
                boolean isWhole = this != POSITIVE && this != NOT_NEGATIVE && this != AT_LEAST_ONE;
                double number = isWhole ? Integer.parseInt(value) : new BigDecimal(value).doubleValue();
                return number >= least && number <= most;
            } catch (NumberFormatException e) {
                return false;
            }
        }
    }

    /** Returns a user's value in its plain form, if it is allowed. */
    String check(String chosen, String loss) {
        String text = chosen.strip().toLowerCase(Locale.ROOT);
        if (!kind.allows(text)) {
            throw new InputException("The parameter " + name + " of the loss " + loss + " must be " + kind.expected
                    + ", but is '" + chosen + "'. Its default is " + value + ".");
        }
        return text;
    }

    @Override
    public String toString() {
        return name;
    }
}
