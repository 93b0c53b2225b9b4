package org.foresolve.train;

import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;

/** A front as ParetoSPO sees it: each point's benefit in each objective, from 0 at the nadir to 1 at the ideal. */
final class Benefits {
    private static final double TIE = 1e-12;

    private final List<Decision> decisions;
    private final double[][] benefits;

    Benefits(Front front) {
        decisions = front.decisions();
        double[] ideal = front.ideal();
        double[] nadir = front.nadir();
        benefits = new double[front.size()][ideal.length];
        for (int i = 0; i < benefits.length; i++) {
            for (int objective = 0; objective < ideal.length; objective++) {
                double range = nadir[objective] - ideal[objective];
                benefits[i][objective] = range > 0 ? (nadir[objective] - front.points()[i][objective]) / range : 0;
            }
        }
    }

    /**
     * Returns the decision whose benefits have the greatest cosine with a preference, over the objectives that it cares
     * about. A tie goes to the greater weighted benefit, and then to the first point.
     */
    Decision closestTo(double[] preference) {
        int closest = 0;
        double greatestCosine = -1;
        double itsProduct = 0;
        for (int i = 0; i < benefits.length; i++) {
            double product = 0;
            double squares = 0;
            for (int objective = 0; objective < preference.length; objective++) {
                double benefit = preference[objective] > 0 ? benefits[i][objective] : 0;
                product += preference[objective] * benefit;
                squares += benefit * benefit;
            }
            double cosine = squares == 0 ? 0 : product / Math.sqrt(squares);
            if (cosine > greatestCosine + TIE || (cosine >= greatestCosine - TIE && product > itsProduct + TIE)) {
                closest = i;
                greatestCosine = cosine;
                itsProduct = product;
            }
        }
        return decisions.get(closest);
    }

    List<Decision> decisions() {
        return decisions;
    }
}
