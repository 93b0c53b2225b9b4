package org.foresolve.nonlinear;

import java.util.Arrays;
import org.foresolve.robust.Ball;
import org.foresolve.task.Norm;

/**
 * The portfolio's game. The cost is linear in the labels, so the reply has a closed form. Once the optimum's exposure
 * is guessed, the adversary is a ridge on the covariance (l2) or a cap on each share (l1), and one search finds it.
 */
final class PortfolioGame extends GradientGame {
    private final Portfolio problem;
    private final Exchange exchange;
    private final double[] gradient;

    PortfolioGame(Portfolio problem, Ball ball) {
        super(problem, ball);
        this.problem = problem;
        this.exchange = problem.newExchange();
        this.gradient = new double[problem.size()];
    }

    @Override
    public void reply(int objective, double[] losses, double[] shares, double[] movedOut) {
        ball.push(losses, shares, movedOut);
    }

    /** In every norm, exposure is greatest with all wealth in one asset. */
    @Override
    public double lipschitz(int objective, double[] losses) {
        double greatest = 0;
        for (double scale : ball.scale()) {
            greatest = Math.max(greatest, scale);
        }
        return greatest;
    }

    @Override
    public boolean isExact() {
        return true;
    }

    @Override
    double[] lead(double[] losses) {
        if (ball.norm() == Norm.LINF) {
            double[] moved = new double[losses.length];
            Arrays.setAll(moved, asset -> losses[asset] + ball.radius() * ball.scale()[asset]);
            return solve(moved);
        }
        double[] shares = solve(losses);
        // No decision that is more exposed than the nominal optimum can be better.
        double most = ball.dualNorm(shares);
        if (most == 0) {
            return shares;
        }
        if (ball.norm() == Norm.L2) {
            return bestBetween(0, most, losses, exposure -> improveWithRidge(losses, exposure, shares));
        }
        double reciprocals = 0;
        for (double scale : ball.scale()) {
            reciprocals += 1 / scale;
        }
        return bestBetween(1 / reciprocals, most, losses, exposure -> investWithCaps(losses, exposure));
    }

    /** Starts from the last guess's shares, which are close. */
    private double[] improveWithRidge(double[] losses, double exposure, double[] shares) {
        problem.decisionGradient(losses, shares, gradient);
        for (int asset = 0; asset < shares.length; asset++) {
            exchange.ridge[asset] = ball.radius() * ball.scale()[asset] * ball.scale()[asset] / exposure;
            gradient[asset] += exchange.ridge[asset] * shares[asset];
        }
        exchange.improve(shares, gradient);
        return shares;
    }

    private double[] investWithCaps(double[] losses, double exposure) {
        Arrays.setAll(exchange.caps, asset -> exposure / ball.scale()[asset]);
        double[] shares = new double[losses.length];
        Portfolio.invest(exchange, losses, gradient, shares);
        return shares;
    }
}
