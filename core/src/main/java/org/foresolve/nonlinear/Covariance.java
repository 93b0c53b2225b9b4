package org.foresolve.nonlinear;

import java.util.List;
import org.foresolve.support.InputException;

/** Estimates and checks covariance matrices. */
final class Covariance {
    // A matrix that was saved with a few digits is a little off.
    private static final double ROUNDING = 1e-2;

    private Covariance() {}

    /** Returns the sample covariance of {@code returns[period][asset]}. */
    static double[][] of(double[][] returns) {
        if (returns.length < 2) {
            throw new InputException("A covariance needs at least two periods with a return for every asset, but there"
                    + " are " + returns.length + ". Add more.");
        }
        int assets = returns[0].length;
        double[] means = new double[assets];
        for (double[] period : returns) {
            for (int asset = 0; asset < assets; asset++) {
                means[asset] += period[asset] / returns.length;
            }
        }
        double[][] covariance = new double[assets][assets];
        for (double[] period : returns) {
            for (int asset = 0; asset < assets; asset++) {
                double weight = (period[asset] - means[asset]) / (returns.length - 1);
                for (int other = 0; other < assets; other++) {
                    covariance[asset][other] += weight * (period[other] - means[other]);
                }
            }
        }
        return covariance;
    }

    /** Refuses a matrix that is not square, symmetric and positive semidefinite, by Cholesky's factorisation. */
    static void check(List<String> assets, double[][] covariance) {
        double[][] factor = new double[assets.size()][];
        for (int asset = 0; asset < factor.length; asset++) {
            if (covariance.length != factor.length || covariance[asset].length != factor.length) {
                throw new InputException(
                        "The covariance needs a row and a column for each of " + factor.length + " assets.");
            }
            double variance = Amounts.checked("variance of '" + assets.get(asset) + "'", covariance[asset][asset]);
            double unexplained = variance * (1 + ROUNDING) + Double.MIN_NORMAL;
            factor[asset] = new double[asset + 1];
            for (int other = 0; other < asset; other++) {
                requireSymmetry(assets, covariance, asset, other);
                double rest = covariance[asset][other];
                for (int earlier = 0; earlier < other; earlier++) {
                    rest -= factor[asset][earlier] * factor[other][earlier];
                }
                factor[asset][other] = rest / factor[other][other];
                unexplained -= factor[asset][other] * factor[asset][other];
            }
            if (!(unexplained > 0)) {
                throw new InputException("The covariances give a negative variance to some mix of '" + assets.get(asset)
                        + "' and the assets before it. Check them, or save them with more digits.");
            }
            factor[asset][asset] = Math.sqrt(unexplained);
        }
    }

    private static void requireSymmetry(List<String> assets, double[][] covariance, int asset, int other) {
        double slack = ROUNDING * Math.sqrt(covariance[asset][asset] * covariance[other][other]);
        if (!(Math.abs(covariance[asset][other] - covariance[other][asset]) <= slack)) {
            throw new InputException("The covariance of '" + assets.get(asset) + "' and '" + assets.get(other) + "' is "
                    + covariance[asset][other] + " one way round and " + covariance[other][asset]
                    + " the other. Make them equal.");
        }
    }
}
