package org.foresolve.nonlinear;

import java.util.Arrays;
import org.foresolve.robust.Ball;
import org.foresolve.task.Norm;

/**
 * The portfolio's game. The cost is linear in the labels, so the reply has a closed form. Once the optimum's exposure
 * is guessed, the adversary is a ridge on the covariance (l2) or a cap on each share (l1), and one search finds it.
 */
final class PortfolioGame extends GradientGame {
    private final Exchange exchange;

    PortfolioGame(Portfolio problem, Ball ball) {
        super(problem, ball);
        this.exchange = problem.newExchange();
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
        double reciprocals = 0;
        for (double scale : ball.scale()) {
            reciprocals += 1 / scale;
        }
        // The nominal optimum bounds the exposure, as no decision with more can be better.
        double most = ball.dualNorm(solve(losses));
        return most == 0 ? solve(losses) : bestBetween(1 / reciprocals, most, losses, guess -> invest(losses, guess));
    }

    private double[] invest(double[] losses, double exposure) {
        for (int asset = 0; asset < losses.length; asset++) {
            double scale = ball.scale()[asset];
            if (ball.norm() == Norm.L1) {
                exchange.caps[asset] = exposure / scale;
            } else {
                exchange.ridge[asset] = ball.radius() * scale * scale / exposure;
            }
        }
        double[] shares = new double[losses.length];
        Portfolio.invest(exchange, losses, new double[losses.length], shares);
        return shares;
    }
}
