package org.foresolve.nonlinear;

import java.util.Arrays;
import java.util.List;
import org.foresolve.problem.Solver;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.support.Fields;
import org.foresolve.task.Norm;

/**
 * Shares out wealth among assets, none held short, for the best return less {@code riskAversion / 2} times the variance
 * (Markowitz, 1952). The labels are the assets' returns if the objective is maximised, or else their losses.
 */
public final class Portfolio extends Allocation {
    public static final String TYPE = "portfolio";

    // The covariance times the risk aversion.
    private final double[][] curvature;

    public Portfolio(List<String> assets, double[][] covariance, double riskAversion) {
        super("asset", assets);
        Amounts.checked("risk aversion", riskAversion);
        Covariance.check(assets, covariance);
        this.curvature = new double[covariance.length][covariance.length];
        for (int asset = 0; asset < curvature.length; asset++) {
            for (int other = 0; other < curvature.length; other++) {
                curvature[asset][other] = riskAversion * ((covariance[asset][other] + covariance[other][asset]) / 2);
            }
        }
    }

    /** Returns the portfolio whose covariance is that of {@code pastReturns[period][asset]}. */
    public static Portfolio estimated(List<String> assets, double[][] pastReturns, double riskAversion) {
        return new Portfolio(checked("asset", assets), Covariance.of(pastReturns), riskAversion);
    }

    /** Restores what {@link #toFields()} stored. */
    public static Portfolio from(Fields fields) {
        return new Portfolio(fields.texts("assets"), fields.rows("curvature"), 1);
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public Solver newSolver() {
        Exchange exchange = newExchange();
        double[] gradient = new double[size()];
        return (losses, shares) -> invest(exchange, losses, gradient, shares);
    }

    @Override
    public double value(double[] losses, double[] shares) {
        double total = 0;
        for (int asset = 0; asset < shares.length; asset++) {
            if (shares[asset] != 0) {
                total += shares[asset] * (losses[asset] + marginalRisk(asset, shares) / 2);
            }
        }
        return total;
    }

    @Override
    public void decisionGradient(double[] losses, double[] shares, double[] out) {
        for (int asset = 0; asset < out.length; asset++) {
            out[asset] = losses[asset] + marginalRisk(asset, shares);
        }
    }

    @Override
    public void labelGradient(double[] losses, double[] shares, double[] out) {
        System.arraycopy(shares, 0, out, 0, out.length);
    }

    @Override
    public Game newGame(Ball ball) {
        return new PortfolioGame(this, ball);
    }

    @Override
    public boolean exposesAllAlike(Ball ball) {
        return ball.norm() == Norm.LINF && ball.isUniform();
    }

    @Override
    public Fields toFields() {
        return new Fields().put("assets", variables()).putRows("curvature", curvature);
    }

    @Override
    void improve(double[] losses, double[] tilt, double[] shares) {
        double[] gradient = new double[shares.length];
        decisionGradient(losses, shares, gradient);
        for (int asset = 0; asset < gradient.length; asset++) {
            gradient[asset] += tilt[asset];
        }
        newExchange().improve(shares, gradient);
    }

    Exchange newExchange() {
        return new Exchange(curvature);
    }

    /** Finds the best shares under the exchange's caps, given an array to work in. */
    static void invest(Exchange exchange, double[] losses, double[] gradient, double[] shares) {
        Arrays.fill(shares, 0);
        System.arraycopy(losses, 0, gradient, 0, gradient.length);
        double left = 1;
        for (int asset; left > 0 && (asset = exchange.cheapest(shares, gradient)) >= 0; left -= shares[asset]) {
            exchange.add(asset, Math.min(left, exchange.caps[asset]), shares, gradient);
        }
        exchange.improve(shares, gradient);
    }

    private double marginalRisk(int asset, double[] shares) {
        double[] row = curvature[asset];
        double total = 0;
        for (int other = 0; other < row.length; other++) {
            total += row[other] * shares[other];
        }
        return total;
    }
}
