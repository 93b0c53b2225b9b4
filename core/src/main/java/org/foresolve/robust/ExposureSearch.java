package org.foresolve.robust;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Dominance;

/**
 * Exact robust optima and fronts of 0/1 problems, by branch and bound on the objectives' exposures (after Falk and
 * Soland, 1969).
 *
 * <p>Within one {@link Bracket} per ball, the worst cases have linear lower bounds, which a nominal solve minimises. If
 * what is already found covers those minima, the box holds nothing better. Otherwise one of them is too low, so its
 * decision's exposure lies strictly inside a bracket, and the box is split there. That can happen only finitely often.
 */
final class ExposureSearch {
    private static final double ROUNDING = 1e-12;

    private final List<Ball> balls;
    private final double[][] costs;
    private final double[] prices;
    private final Function<double[][], List<Decision>> nominalOptima;
    private final List<Decision> decisions = new ArrayList<>();
    private final List<double[]> points = new ArrayList<>();
    private final Deque<Bracket[]> boxes = new ArrayDeque<>();
    private double[][] solvedCosts = {};
    private List<Decision> solved = List.of();

    /**
     * Takes a row of costs for each ball, or one row to which all balls add.
     *
     * @param prices what a unit of exposure to each ball costs
     * @param nominalOptima finds the non-dominated decisions for rows of linear costs
     */
    ExposureSearch(
            List<Ball> balls, double[][] costs, double[] prices, Function<double[][], List<Decision>> nominalOptima) {
        this.balls = balls;
        this.costs = costs;
        this.prices = prices;
        this.nominalOptima = nominalOptima;
    }

    /** Returns the decisions with non-dominated worst cases; for one row, that is the optimum alone. */
    List<Decision> run() {
        Bracket[] whole = new Bracket[balls.size()];
        for (int ball = 0; ball < whole.length; ball++) {
            whole[ball] = Bracket.whole(balls.get(ball));
        }
        boxes.push(whole);
        while (!boxes.isEmpty()) {
            explore(boxes.pop());
        }
        return decisions;
    }

    private void explore(Bracket[] box) {
        double[][] linear = linearCosts(box);
        // The box above a split often has its parent's costs, and comes right after it.
        if (!Arrays.deepEquals(linear, solvedCosts)) {
            solvedCosts = linear;
            solved = nominalOptima.apply(linear);
            for (Decision decision : solved) {
                offer(decision);
            }
        }
        for (Decision decision : solved) {
            if (!isCovered(lowerBound(box, linear, decision)) && split(box, decision)) {
                return;
            }
        }
    }

    private double[][] linearCosts(Bracket[] box) {
        double[][] linear = new double[costs.length][];
        for (int row = 0; row < linear.length; row++) {
            linear[row] = costs[row].clone();
        }
        for (int ball = 0; ball < box.length; ball++) {
            double[] row = linear[rowOf(ball)];
            for (int variable = 0; variable < row.length; variable++) {
                row[variable] += prices[ball] * box[ball].slope(variable);
            }
        }
        return linear;
    }

    private double[] lowerBound(Bracket[] box, double[][] linear, Decision decision) {
        double[] bound = totals(linear, decision);
        for (int ball = 0; ball < box.length; ball++) {
            double intercept = prices[ball] * box[ball].intercept();
            bound[rowOf(ball)] += intercept + ROUNDING * (intercept + Math.abs(bound[rowOf(ball)]));
        }
        return bound;
    }

    private boolean split(Bracket[] box, Decision decision) {
        int loosest = -1;
        double greatestShortfall = 0;
        for (int ball = 0; ball < box.length; ball++) {
            double exposure = balls.get(ball).dualNorm(decision);
            double shortfall = prices[ball] * box[ball].shortfall(exposure);
            if (box[ball].surrounds(exposure) && shortfall > greatestShortfall) {
                loosest = ball;
                greatestShortfall = shortfall;
            }
        }
        if (loosest < 0) {
            return false;
        }
        double exposure = balls.get(loosest).dualNorm(decision);
        Bracket[] below = box.clone();
        below[loosest] = box[loosest].below(exposure);
        box[loosest] = box[loosest].from(exposure);
        boxes.push(below);
        boxes.push(box);
        return true;
    }

    private void offer(Decision decision) {
        double[] point = totals(costs, decision);
        for (int ball = 0; ball < prices.length; ball++) {
            point[rowOf(ball)] += prices[ball] * balls.get(ball).dualNorm(decision);
        }
        if (isCovered(point)) {
            return;
        }
        for (int kept = points.size() - 1; kept >= 0; kept--) {
            if (Dominance.covers(point, points.get(kept))) {
                points.remove(kept);
                decisions.remove(kept);
            }
        }
        points.add(point);
        decisions.add(decision);
    }

    private boolean isCovered(double[] point) {
        for (double[] kept : points) {
            if (Dominance.covers(kept, point)) {
                return true;
            }
        }
        return false;
    }

    private int rowOf(int ball) {
        return costs.length == 1 ? 0 : ball;
    }

    private static double[] totals(double[][] rows, Decision decision) {
        double[] totals = new double[rows.length];
        for (int row = 0; row < rows.length; row++) {
            totals[row] = decision.dot(rows[row]);
        }
        return totals;
    }
}
