package org.foresolve.nonlinear;

import java.util.Arrays;

/** Allocates a budget by Newton's method: each step solves the cost's quadratic model, and is halved until it gains. */
final class ReachSolver {
    private static final int MOST_STEPS = 200;
    private static final int MOST_HALVINGS = 30;
    // The error after a step is about the square of the step.
    private static final double LAST_STEP = 1e-5;

    private final BudgetAllocation problem;
    private final double[] rates;
    private final double[] gradient;
    private final double[] trial;
    private final double[][] curvature;
    private final Exchange exchange;

    ReachSolver(BudgetAllocation problem) {
        this.problem = problem;
        this.rates = new double[problem.size()];
        this.gradient = new double[rates.length];
        this.trial = new double[rates.length];
        this.curvature = new double[rates.length][rates.length];
        this.exchange = new Exchange(curvature);
    }

    /** Moves feasible spends to the optimum of the cost plus {@code tilt * spends}. */
    void improve(double[] labels, double[] tilt, double[] spends) {
        BudgetAllocation.rates(labels, rates);
        for (int step = 0; step < MOST_STEPS; step++) {
            double before = expand(tilt, spends);
            System.arraycopy(spends, 0, trial, 0, trial.length);
            exchange.improve(trial, gradient);
            boolean last = isLastStep(spends);
            for (int halving = 0; !last && halving < MOST_HALVINGS && cost(tilt, trial) > before; halving++) {
                for (int channel = 0; channel < trial.length; channel++) {
                    trial[channel] = (trial[channel] + spends[channel]) / 2;
                }
            }
            last = isLastStep(spends);
            System.arraycopy(trial, 0, spends, 0, trial.length);
            if (last) {
                return;
            }
        }
    }

    /** Sets the gradient and the curvature at these spends, and returns the cost there. */
    private double expand(double[] tilt, double[] spends) {
        for (int channel = 0; channel < rates.length; channel++) {
            gradient[channel] = tilt[channel];
            Arrays.fill(curvature[channel], 0);
        }
        for (int segment = 0; segment < problem.shares.length; segment++) {
            addSegment(problem.missed(segment, rates, spends), problem.shares[segment]);
        }
        return cost(tilt, spends);
    }

    private void addSegment(double missed, double[] seen) {
        for (int channel = 0; channel < seen.length; channel++) {
            double gain = missed * seen[channel] * rates[channel];
            gradient[channel] -= gain;
            double[] row = curvature[channel];
            for (int other = 0; gain > 0 && other < row.length; other++) {
                row[other] += gain * seen[other] * rates[other];
            }
        }
    }

    private double cost(double[] tilt, double[] spends) {
        double cost = 0;
        for (int segment = 0; segment < problem.shares.length; segment++) {
            cost += problem.missed(segment, rates, spends);
        }
        for (int channel = 0; channel < spends.length; channel++) {
            cost += tilt[channel] * spends[channel];
        }
        return cost;
    }

    private boolean isLastStep(double[] spends) {
        double change = 0;
        for (int channel = 0; channel < spends.length; channel++) {
            change += Math.abs(trial[channel] - spends[channel]);
        }
        return change <= LAST_STEP * problem.budget;
    }
}
