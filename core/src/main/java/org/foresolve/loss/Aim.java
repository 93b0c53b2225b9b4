package org.foresolve.loss;

import org.foresolve.problem.Solver;

/**
 * Makes a 0/1 target the optimum of its costs, for losses that read nothing but the costs.
 *
 * <p>A Pareto point or a robust optimum need not minimise the costs that go with it. A penalty on each variable that
 * differs from the target mends that, and the loss then measures regret plus a multiple of the Hamming distance. The
 * penalty is at most twice the least that will do, so it is 0 where the target is the optimum already.
 */
public final class Aim {
    private static final int MOST_ROUNDS = 32;

    private Aim() {}

    /** Returns the penalty, usually after one to three solves. It is 0 unless the target is a 0/1 decision. */
    public static double penalty(Target target, Solver solver) {
        double[] wanted = target.decision();
        for (double value : wanted) {
            if (value != 0 && value != 1) {
                return 0;
            }
        }
        double[] costs = new double[wanted.length];
        double[] shift = new double[wanted.length];
        double penalty = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            System.arraycopy(target.costs(), 0, costs, 0, costs.length);
            apply(penalty, wanted, costs, solver.costFloor());
            solver.minimize(costs, shift);
            Vectors.add(shift, -1, wanted);
            double gain = -Vectors.dot(costs, shift);
            double distance = distance(wanted, shift);
            if (!(gain > 0 && distance > 0)) {
                break;
            }
            // Half of this would only bring the rival level, and leave the target nothing to win by.
            penalty = 2 * (penalty + gain / distance);
        }
        return penalty;
    }

    /** Lowers the costs of the variables that the target takes, as far as the floor, and raises all others. */
    public static void apply(double penalty, double[] decision, double[] costs, double floor) {
        if (penalty > 0) {
            for (int variable = 0; variable < costs.length; variable++) {
                costs[variable] += penalty * (1 - 2 * decision[variable]);
            }
            Vectors.raise(costs, floor);
        }
    }

    private static double distance(double[] wanted, double[] shift) {
        double distance = 0;
        for (int variable = 0; variable < wanted.length; variable++) {
            distance += (1 - 2 * wanted[variable]) * shift[variable];
        }
        return distance;
    }
}
