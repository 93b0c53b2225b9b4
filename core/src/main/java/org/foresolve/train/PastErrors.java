package org.foresolve.train;

import java.util.Arrays;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.data.Schema;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.Residuals;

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
        int capacity = Residuals.capacity(schema);
        Examples heldOut = split.validation().latest(capacity);
        double[] unseen = meanErrors(estimator, heldOut, schema.objectives());
        double[] seen = meanErrors(estimator, split.training().latest(capacity), schema.objectives());
        double ratio = 0;
        for (int objective = 0; objective < seen.length; objective++) {
            ratio += (seen[objective] > 0 && unseen[objective] > 0 ? unseen[objective] / seen[objective] : 1)
                    / seen.length;
        }
        double trust = heldOut.size() / (double) (heldOut.size() + EXAMPLES_FOR_HALF_TRUST);
        return 1 + trust * (Math.max(1, Math.min(LARGEST_INFLATION, ratio)) - 1);
    }

    /** Returns each objective's mean absolute error, over the costs that were observed. */
    static double[] meanErrors(Estimator estimator, Examples examples, int objectives) {
        double[] means = new double[objectives];
        long[] counts = new long[objectives];
        List<double[][]> estimates = examples.estimates(estimator);
        for (int i = 0; i < estimates.size(); i++) {
            Instance instance = examples.instances().get(i);
            for (int objective = 0; objective < objectives; objective++) {
                double[] estimate = estimates.get(i)[objective];
                for (int variable = 0; variable < estimate.length; variable++) {
                    if (instance.isObserved(objective, variable)) {
                        double error = Math.abs(instance.costs()[objective][variable] - estimate[variable]);
                        means[objective] += (error - means[objective]) / ++counts[objective];
                    }
                }
            }
        }
        return means;
    }
}
