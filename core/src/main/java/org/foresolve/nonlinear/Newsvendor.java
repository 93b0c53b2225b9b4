package org.foresolve.nonlinear;

import java.util.Arrays;
import java.util.List;
import org.foresolve.problem.Solver;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Objective;

/**
 * Orders each product before its demand is known, and pays for every unit that is short or left over. The labels are
 * the demands. Orders may be fractional, and are never negative.
 */
public final class Newsvendor implements NonlinearProblem {
    public static final String TYPE = "newsvendor";

    final double[] shortage;
    final double[] surplus;
    private final List<String> products;

    /** Takes, for each product, the cost of a unit of demand that is not met, and of a unit that is not sold. */
    public Newsvendor(List<String> products, double[] shortage, double[] surplus) {
        this.products = Names.distinct("product", products);
        this.shortage = Amounts.onePer(products, "shortage cost", shortage);
        this.surplus = Amounts.onePer(products, "surplus cost", surplus);
    }

    /** Restores what {@link #toFields()} stored. */
    public static Newsvendor from(Fields fields) {
        return new Newsvendor(fields.texts("products"), fields.doubles("shortage"), fields.doubles("surplus"));
    }

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public List<String> variables() {
        return products;
    }

    @Override
    public void checkObjectives(List<Objective> objectives) {
        NonlinearProblem.super.checkObjectives(objectives);
        if (objectives.get(0).maximized()) {
            throw new InputException("A newsvendor's objective names the demand, and the cost of missing it is"
                    + " minimised. Give '" + objectives.get(0).name() + "' the sense min.");
        }
    }

    @Override
    public Solver newSolver() {
        return (demands, orders) -> {
            for (int product = 0; product < orders.length; product++) {
                orders[product] = Math.max(0, demands[product]);
            }
        };
    }

    @Override
    public double value(double[] demands, double[] orders) {
        double total = 0;
        for (int product = 0; product < orders.length; product++) {
            total += cost(product, demands[product] - orders[product]);
        }
        return total;
    }

    @Override
    public void decisionGradient(double[] demands, double[] orders, double[] out) {
        for (int product = 0; product < out.length; product++) {
            out[product] = -slope(product, demands[product] - orders[product]);
        }
    }

    @Override
    public void labelGradient(double[] demands, double[] orders, double[] out) {
        for (int product = 0; product < out.length; product++) {
            out[product] = slope(product, demands[product] - orders[product]);
        }
    }

    /** The order is the prediction. A negative prediction is still raised where a larger order would pay. */
    @Override
    public void pullBack(double[] predicted, double[] orders, double[] gradientInOrders, double[] out) {
        for (int product = 0; product < out.length; product++) {
            out[product] = predicted[product] > 0 ? gradientInOrders[product] : Math.min(0, gradientInOrders[product]);
        }
    }

    @Override
    public Game newGame(Ball ball) {
        return new NewsvendorGame(this, ball);
    }

    /** With equal costs on both sides, the adversary only widens whatever gap there is, at the same price. */
    @Override
    public boolean exposesAllAlike(Ball ball) {
        return Arrays.equals(shortage, surplus);
    }

    @Override
    public Fields toFields() {
        return new Fields().put("products", products).put("shortage", shortage).put("surplus", surplus);
    }

    /** Returns what it costs if the demand exceeds the order by this much, which may be negative. */
    double cost(int product, double excess) {
        return slope(product, excess) * excess;
    }

    private double slope(int product, double excess) {
        return excess > 0 ? shortage[product] : excess < 0 ? -surplus[product] : 0;
    }
}
