package org.foresolve.pareto;

import java.util.List;

/**
 * Non-dominated points in lexicographic order, with one decision for each.
 *
 * @param points each decision's objective values; not to be changed
 * @param decisions what reaches each point
 * @param exact whether every non-dominated point is here
 */
public record Front(double[][] points, List<Decision> decisions, boolean exact) {
    /** Keeps the candidates that no other dominates, and of those with equal points the first. */
    public static Front of(double[][] points, List<Decision> decisions, boolean exact) {
        int[] kept = Dominance.nonDominated(points);
        double[][] keptPoints = new double[kept.length][];
        Decision[] keptDecisions = new Decision[kept.length];
        for (int i = 0; i < kept.length; i++) {
            keptPoints[i] = points[kept[i]];
            keptDecisions[i] = decisions.get(kept[i]);
        }
        return new Front(keptPoints, List.of(keptDecisions), exact);
    }

    /** Does the same for decisions whose points are their totals of {@code costs[objective][variable]}. */
    public static Front ofTotals(double[][] costs, List<Decision> decisions, boolean exact) {
        double[][] points = new double[decisions.size()][costs.length];
        for (int i = 0; i < points.length; i++) {
            for (int objective = 0; objective < costs.length; objective++) {
                points[i][objective] = decisions.get(i).dot(costs[objective]);
            }
        }
        return of(points, decisions, exact);
    }

    public int size() {
        return points.length;
    }

    /** Returns each objective's best value. */
    public double[] ideal() {
        double[] ideal = points[0].clone();
        for (double[] point : points) {
            for (int objective = 0; objective < ideal.length; objective++) {
                ideal[objective] = Math.min(ideal[objective], point[objective]);
            }
        }
        return ideal;
    }

    /** Returns each objective's worst value on the front. */
    public double[] nadir() {
        double[] nadir = points[0].clone();
        for (double[] point : points) {
            for (int objective = 0; objective < nadir.length; objective++) {
                nadir[objective] = Math.max(nadir[objective], point[objective]);
            }
        }
        return nadir;
    }
}
