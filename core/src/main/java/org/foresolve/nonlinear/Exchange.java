package org.foresolve.nonlinear;

import java.util.Arrays;

/**
 * Minimises a convex quadratic over amounts with a fixed total, by moving amounts between two variables at a time
 * (sequential minimal optimisation; Fan, Chen and Lin, 2005). The curvature may be singular.
 */
final class Exchange {
    private static final double TOLERANCE = 1e-10;
    private static final int MOST_MOVES_PER_VARIABLE = 2000;

    /** The most that each variable may hold. */
    final double[] caps;
    /** What is added to the curvature's diagonal. */
    final double[] ridge;

    private final double[][] curvature;

    Exchange(double[][] curvature) {
        this.curvature = curvature;
        this.ridge = new double[curvature.length];
        this.caps = new double[curvature.length];
        Arrays.fill(caps, Double.POSITIVE_INFINITY);
    }

    /** Takes feasible amounts and the gradient there, and moves both to the optimum. */
    void improve(double[] amounts, double[] gradient) {
        double negligible = 0;
        for (int variable = 0; variable < amounts.length; variable++) {
            negligible = Math.max(negligible, amounts[variable] > 0 ? TOLERANCE * Math.abs(gradient[variable]) : 0);
        }
        for (int moves = MOST_MOVES_PER_VARIABLE * amounts.length; moves > 0; moves--) {
            int taker = cheapest(amounts, gradient);
            int giver = taker < 0 ? -1 : bestGiver(taker, amounts, gradient, negligible);
            if (giver < 0) {
                return;
            }
            move(giver, taker, amounts, gradient);
        }
    }

    /** Returns the variable with room whose gradient is least, or -1 if all are full. */
    int cheapest(double[] amounts, double[] gradient) {
        int cheapest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int variable = 0; variable < amounts.length; variable++) {
            if (gradient[variable] < least && amounts[variable] < caps[variable]) {
                least = gradient[variable];
                cheapest = variable;
            }
        }
        return cheapest;
    }

    /** Adds to one variable's amount, and keeps the gradient current. */
    void add(int variable, double amount, double[] amounts, double[] gradient) {
        boolean fills = amount >= caps[variable] - amounts[variable];
        amounts[variable] = fills ? caps[variable] : amounts[variable] + amount;
        gradient[variable] += amount * ridge[variable];
        double[] row = curvature[variable];
        for (int other = 0; other < row.length; other++) {
            gradient[other] += amount * row[other];
        }
    }

    private int bestGiver(int taker, double[] amounts, double[] gradient, double negligible) {
        int best = -1;
        double greatestGain = 0;
        for (int giver = 0; giver < amounts.length; giver++) {
            double slope = gradient[giver] - gradient[taker];
            if (amounts[giver] > 0 && slope > negligible) {
                double gain = slope * slope / bend(giver, taker);
                if (gain > greatestGain) {
                    greatestGain = gain;
                    best = giver;
                }
            }
        }
        return best;
    }

    private void move(int giver, int taker, double[] amounts, double[] gradient) {
        double room = Math.min(amounts[giver], caps[taker] - amounts[taker]);
        double moved = Math.min(room, (gradient[giver] - gradient[taker]) / bend(giver, taker));
        add(giver, -moved, amounts, gradient);
        add(taker, moved, amounts, gradient);
    }

    private double bend(int giver, int taker) {
        double own = curvature[giver][giver] + curvature[taker][taker] + ridge[giver] + ridge[taker];
        return Math.max(0, own - 2 * curvature[taker][giver]);
    }
}
