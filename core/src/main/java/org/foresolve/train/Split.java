package org.foresolve.train;

import java.util.function.Supplier;
import org.foresolve.predict.Estimator;

/**
 * What is learned from, and what picks the checkpoint.
 *
 * @param training at least one example
 * @param validation later examples, or none
 */
record Split(Examples training, Examples validation) {
    /** More rows than this would add to the time of validation, and hardly to its precision. */
    private static final int MOST_VALIDATION_ROWS = 100_000;

    private static final int MOST_VALIDATED = 4096;
    private static final int FEWEST_VALIDATED = 256;

    /** Holds out the last share of the examples. */
    static Split of(Examples all, double share) {
        int boundary = Math.max(1, all.size() - (int) Math.round(share * all.size()));
        return new Split(all.slice(0, boundary), all.slice(boundary, all.size()));
    }

    /** Returns the validation examples that are really looked at, each of which has this many rows. */
    Examples examined(int rows) {
        return validation.sample(Math.max(FEWEST_VALIDATED, Math.min(MOST_VALIDATED, MOST_VALIDATION_ROWS / rows)));
    }

    Split filled(Supplier<? extends Estimator> estimator) {
        return new Split(training.filled(estimator), validation.filled(estimator));
    }
}
