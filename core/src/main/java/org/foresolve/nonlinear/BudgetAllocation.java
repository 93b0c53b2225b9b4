package org.foresolve.nonlinear;

import java.util.Arrays;
import java.util.List;
import org.foresolve.problem.Solver;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/**
 * Shares out a budget among channels so that most customers are reached at least once (Alon, Gamzu and Tennenholtz,
 * 2012). The labels are, for each channel, the probability that one unit of budget reaches a customer who sees it.
 *
 * <p>Customers come in segments, each of which sees some share of each channel's output. One of them is missed with
 * probability {@code product((1 - p) ^ (share * spend))} over the channels. The objective is maximised.
 */
public final class BudgetAllocation extends Allocation {
    public static final String TYPE = "budget-allocation";

    // A certain channel would reach everyone with no spend at all.
    private static final double MOST_PROBABILITY = 1 - 1e-6;

    final double budget;
    final double[] customers;
    final double[][] shares;

    /** Takes each segment's number of customers, and {@code shares[segment][channel]} from 0 to 1. */
    public BudgetAllocation(List<String> channels, double budget, double[] customers, double[][] shares) {
        super("channel", channels);
        if (customers.length == 0 || customers.length != shares.length) {
            throw new InputException("There must be customers and shares for the same segments, at least one, but there"
                    + " are " + customers.length + " and " + shares.length + ".");
        }
        this.budget = Amounts.checked("budget", budget);
        this.customers = new double[customers.length];
        this.shares = new double[shares.length][];
        for (int segment = 0; segment < shares.length; segment++) {
            this.customers[segment] = Amounts.checked("number of customers", customers[segment]);
            this.shares[segment] = Amounts.onePer(channels, "audience share", shares[segment]);
        }
    }

    /** Returns the problem in which each channel has customers of its own. */
    public static BudgetAllocation separate(List<String> channels, double budget, double[] customers) {
        double[][] shares = new double[checked("channel", channels).size()][channels.size()];
        for (int channel = 0; channel < shares.length; channel++) {
            shares[channel][channel] = 1;
        }
        return new BudgetAllocation(channels, budget, customers, shares);
    }

    /** Restores what {@link #toFields()} stored. */
    public static BudgetAllocation from(Fields fields) {
        return new BudgetAllocation(
                fields.texts("channels"), fields.number("budget"), fields.doubles("customers"), fields.rows("shares"));
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public void checkObjectives(List<Objective> objectives) {
        super.checkObjectives(objectives);
        if (!objectives.get(0).maximized()) {
            throw new InputException("A budget allocation's objective names the probabilities of reaching a customer,"
                    + " and reach is maximised. Give '" + objectives.get(0).name() + "' the sense max.");
        }
    }

    @Override
    public void checkLabel(double label) {
        if (label > 0 || label < -1) {
            throw new InputException("The probability " + -label + " is not from 0 to 1. Write 12% as 0.12.");
        }
    }

    @Override
    public Solver newSolver() {
        ReachSolver solver = new ReachSolver(this);
        double[] level = new double[size()];
        return (labels, spends) -> {
            Arrays.fill(spends, budget / spends.length);
            solver.improve(labels, level, spends);
        };
    }

    @Override
    public double value(double[] labels, double[] spends) {
        double[] rates = rates(labels, new double[labels.length]);
        double reached = 0;
        for (int segment = 0; segment < customers.length; segment++) {
            reached += customers[segment] - missed(segment, rates, spends);
        }
        return -reached;
    }

    @Override
    public void decisionGradient(double[] labels, double[] spends, double[] out) {
        double[] rates = rates(labels, new double[labels.length]);
        missedAudiences(rates, spends, out);
        for (int channel = 0; channel < out.length; channel++) {
            out[channel] *= -rates[channel];
        }
    }

    /** Past 0 or 1 a probability keeps the slope that it has there, so that a prediction can find its way back. */
    @Override
    public void labelGradient(double[] labels, double[] spends, double[] out) {
        missedAudiences(rates(labels, new double[labels.length]), spends, out);
        for (int channel = 0; channel < out.length; channel++) {
            out[channel] *= spends[channel] / (1 - probability(labels[channel]));
        }
    }

    @Override
    public Game newGame(Ball ball) {
        return new ReachGame(this, ball);
    }

    @Override
    public Fields toFields() {
        return new Fields()
                .put("channels", variables())
                .put("budget", budget)
                .put("customers", customers)
                .putRows("shares", shares);
    }

    @Override
    void improve(double[] labels, double[] tilt, double[] spends) {
        new ReachSolver(this).improve(labels, tilt, spends);
    }

    static double probability(double label) {
        return Math.max(0, Math.min(MOST_PROBABILITY, -label));
    }

    /** Fills and returns the rates at which spending on each channel shrinks the audience that it has missed. */
    static double[] rates(double[] labels, double[] out) {
        for (int channel = 0; channel < out.length; channel++) {
            out[channel] = -Math.log(1 - probability(labels[channel]));
        }
        return out;
    }

    /** Returns how many of a segment's customers no channel reaches. */
    double missed(int segment, double[] rates, double[] spends) {
        double[] seen = shares[segment];
        double exposure = 0;
        for (int channel = 0; channel < seen.length; channel++) {
            exposure += seen[channel] * rates[channel] * spends[channel];
        }
        return customers[segment] * Math.exp(-exposure);
    }

    /** Fills {@code out} with how many missed customers see each channel. */
    void missedAudiences(double[] rates, double[] spends, double[] out) {
        Arrays.fill(out, 0);
        for (int segment = 0; segment < customers.length; segment++) {
            double missed = missed(segment, rates, spends);
            for (int channel = 0; channel < out.length; channel++) {
                out[channel] += missed * shares[segment][channel];
            }
        }
    }
}
