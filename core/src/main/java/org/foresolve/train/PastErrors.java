package org.foresolve.train;

import java.util.Arrays;
import org.foresolve.data.Schema;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.Residuals;
import org.foresolve.score.PredictionError;

/** Gathers an estimator's latest errors, from which scenarios and intervals are made. */
final class PastErrors {
    /** A few validation examples say little about how much larger errors are on unseen data. */
    private static final int EXAMPLES_FOR_HALF_TRUST = 10;

    private static final double LARGEST_INFLATION = 4;

    private PastErrors() {}

    /** Returns the errors on the validation examples and, to make up the number, inflated ones from before. */
    static Residuals of(Schema schema, Estimator estimator, Split split) {
        int capacity = Residuals.capacity(schema);
        Examples heldOut = split.validation().latest(capacity);
        Examples latest = split.training().latest(capacity - heldOut.size()).followedBy(heldOut);
        double[] factors = new double[latest.size()];
        Arrays.fill(factors, 1);
        Arrays.fill(factors, 0, latest.size() - heldOut.size(), inflation(schema, estimator, split));
        return Residuals.of(latest.instances(), latest.estimates(estimator), factors);
    }

    /** Returns the inflated errors of an estimator that has learned from all of the examples. */
    static Residuals inSample(Schema schema, Estimator estimator, Examples examples, double inflation) {
        Examples latest = examples.latest(Residuals.capacity(schema));
        double[] factors = new double[latest.size()];
        Arrays.fill(factors, inflation);
        return Residuals.of(latest.instances(), latest.estimates(estimator), factors);
    }

    /** Returns how many times larger the errors are on unseen examples than on those that were learned from. */
    static double inflation(Schema schema, Estimator estimator, Split split) {
        Examples heldOut = split.validation().latest(Residuals.capacity(schema));
        Examples learned = split.training().latest(Residuals.capacity(schema));
        PredictionError error = new PredictionError(learned.instances());
        double ratio = error.mean(heldOut.instances(), heldOut.estimates(estimator))
                / error.mean(learned.instances(), learned.estimates(estimator));
        double trust = heldOut.size() / (double) (heldOut.size() + EXAMPLES_FOR_HALF_TRUST);
        return ratio > 1 ? 1 + trust * (Math.min(LARGEST_INFLATION, ratio) - 1) : 1;
    }
}
