package org.foresolve.nonlinear;

import java.util.Arrays;
import org.foresolve.robust.Ball;
import org.foresolve.task.Norm;

/** The budget allocation's game. Under linf the adversary lowers every probability; otherwise moves are estimated. */
final class ReachGame extends GradientGame {
    private static final double FIRST_STEP = 0.2;

    private final BudgetAllocation problem;

    ReachGame(BudgetAllocation problem, Ball ball) {
        super(problem, ball);
        this.problem = problem;
    }

    @Override
    public void reply(int objective, double[] labels, double[] spends, double[] movedOut) {
        if (ball.norm() == Norm.LINF) {
            lowerAll(labels, movedOut);
        } else {
            super.reply(objective, labels, spends, movedOut);
        }
    }

    /** A probability matters most if its channel has the whole budget and has reached nobody. */
    @Override
    public double lipschitz(int objective, double[] labels) {
        double[] audiences = new double[labels.length];
        problem.missedAudiences(new double[labels.length], new double[labels.length], audiences);
        double greatest = 0;
        for (int channel = 0; channel < labels.length; channel++) {
            double scale = ball.scale()[channel];
            double highest = BudgetAllocation.probability(labels[channel] - ball.radius() * scale);
            greatest = Math.max(greatest, scale * problem.budget * audiences[channel] / (1 - highest));
        }
        return greatest;
    }

    @Override
    public boolean isExact() {
        return ball.norm() == Norm.LINF || ball.isPoint();
    }

    @Override
    double[] lead(double[] labels) {
        if (ball.norm() != Norm.LINF) {
            Exchange flat = new Exchange(new double[labels.length][labels.length]);
            return descend(
                    labels, solve(meanReply(labels)), (spends, gradient, share) -> step(flat, spends, gradient, share));
        }
        double[] lowered = new double[labels.length];
        lowerAll(labels, lowered);
        return solve(lowered);
    }

    /** Steps against the gradient and back onto the budget, which is what an exchange with only a ridge does. */
    private double[] step(Exchange flat, double[] spends, double[] gradient, double share) {
        double least = gradient[flat.cheapest(spends, gradient)];
        double spread = 0;
        for (int channel = 0; channel < spends.length; channel++) {
            spread = Math.max(spread, spends[channel] > 0 ? gradient[channel] - least : 0);
        }
        Arrays.fill(flat.ridge, spread / (share * FIRST_STEP * problem.budget));
        double[] next = spends.clone();
        flat.improve(next, gradient);
        return next;
    }

    private void lowerAll(double[] labels, double[] movedOut) {
        for (int channel = 0; channel < labels.length; channel++) {
            double lowered = labels[channel] + ball.radius() * ball.scale()[channel];
            movedOut[channel] = Math.min(lowered, Math.max(0, labels[channel]));
        }
    }
}
