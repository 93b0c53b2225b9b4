package org.foresolve.problem.assignment;

import org.foresolve.pareto.Decision;

/** Which totals of one objective are worth telling apart. */
final class Resolution {
    static final double ROUNDING = 1e-13;

    private static final double FINEST_SCALE = 1e6;
    private static final double LARGEST_WHOLE = 1e15;

    private final double[] costs;
    private final double epsilon;
    // What all costs are whole multiples of, or 0.
    private final double step;

    Resolution(Pairs pairs, double[] costs, double epsilon) {
        this.costs = costs;
        this.epsilon = epsilon;
        double found = 0;
        for (double scale = 1; found == 0 && scale <= FINEST_SCALE; scale *= 10) {
            found = commonDivisor(pairs, costs, scale) / scale;
        }
        this.step = found;
    }

    /** Returns the value that another total must stay below, to be better than this decision's in a way that counts. */
    double toBeat(Decision decision) {
        double total = decision.dot(costs);
        double rounding = ROUNDING * (step + magnitude(decision, costs));
        double covered = total / (total < 0 ? 1 - epsilon : 1 + epsilon);
        if (step <= 2 * rounding) {
            return covered - rounding;
        }
        return step * (Math.ceil((covered - rounding) / step) - 1) + rounding;
    }

    /** Returns the total that the decision would have if no costs cancelled. Rounding is in proportion to it. */
    static double magnitude(Decision decision, double[] costs) {
        double magnitude = 0;
        for (int entry = 0; entry < decision.size(); entry++) {
            magnitude += Math.abs(costs[decision.variable(entry)]);
        }
        return magnitude;
    }

    /** Returns the greatest common divisor of the scaled costs, or 0 if they are not all whole. */
    private static long commonDivisor(Pairs pairs, double[] costs, double scale) {
        long divisor = 0;
        for (int variable : pairs.variables) {
            double scaled = Math.abs(costs[variable] * scale);
            if (scaled > LARGEST_WHOLE || Math.abs(scaled - Math.rint(scaled)) > 2 * Math.ulp(scaled)) {
                return 0;
            }
            for (long rest = Math.round(scaled); rest != 0; ) {
                long remainder = divisor % rest;
                divisor = rest;
                rest = remainder;
            }
        }
        return divisor;
    }
}
