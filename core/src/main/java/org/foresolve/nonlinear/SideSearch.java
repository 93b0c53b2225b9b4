package org.foresolve.nonlinear;

import org.foresolve.robust.Ball;

/**
 * Chooses for each of a newsvendor's products whether an l2 adversary raises or lowers its demand.
 *
 * <p>Given the sides, the cost is linear in the demands, so the worst case is {@code sum + radius * sqrt(squares)}.
 * Single changes of side are made while they gain. A bounded search then tries several at once, pruned by the square
 * root's tangent. It is complete up to ten products.
 */
final class SideSearch {
    private static final int MOST_NODES = 1 << 10;
    private static final double ROUNDING = 1e-12;

    private final Newsvendor problem;
    private final Ball ball;
    private final double[] slopes;
    private final double[] worstSlopes;
    // What changing a product's side adds to the sum and to the squares.
    private final double[] sumChanges;
    private final double[] squareChanges;
    // The most that changes from a product onward can add along the tangent.
    private final double[] promises;
    private double tangent;
    private double touchedSquares;
    private double highest;
    private int nodes;

    SideSearch(Newsvendor problem, Ball ball) {
        this.problem = problem;
        this.ball = ball;
        this.slopes = new double[problem.size()];
        this.worstSlopes = new double[slopes.length];
        this.sumChanges = new double[slopes.length];
        this.squareChanges = new double[slopes.length];
        this.promises = new double[slopes.length + 1];
    }

    /** Returns the cost's slope in each demand on its worst side. The array is overwritten by the next call. */
    double[] worstSlopes(double[] demands, double[] orders) {
        double squares = 0;
        for (int product = 0; product < slopes.length; product++) {
            double excess = demands[product] - orders[product];
            double scale = ball.scale()[product];
            slopes[product] = excess >= 0 ? problem.shortage[product] : -problem.surplus[product];
            double other = otherSlope(product);
            sumChanges[product] = (other - slopes[product]) * excess;
            squareChanges[product] = scale * scale * (other * other - slopes[product] * slopes[product]);
            squares += scale * scale * slopes[product] * slopes[product];
        }
        touchedSquares = changeOneByOne(squares);
        System.arraycopy(slopes, 0, worstSlopes, 0, slopes.length);
        highest = harm(touchedSquares);
        tangent = ball.radius() / (2 * Math.sqrt(touchedSquares));
        for (int product = slopes.length - 1; product >= 0; product--) {
            promises[product] =
                    promises[product + 1] + Math.max(0, sumChanges[product] + tangent * squareChanges[product]);
        }
        nodes = 0;
        changeSeveral(0, 0, touchedSquares);
        return worstSlopes;
    }

    private double changeOneByOne(double firstSquares) {
        double squares = firstSquares;
        for (int product = 0, sinceChange = 0; sinceChange < slopes.length; product = (product + 1) % slopes.length) {
            sinceChange++;
            if (sumChanges[product] + harm(squares + squareChanges[product]) > harm(squares) * (1 + ROUNDING)) {
                squares += squareChanges[product];
                slopes[product] = otherSlope(product);
                sumChanges[product] = -sumChanges[product];
                squareChanges[product] = -squareChanges[product];
                sinceChange = 0;
            }
        }
        return squares;
    }

    private void changeSeveral(int from, double sum, double squares) {
        if (sum + harm(squares) > highest) {
            highest = sum + harm(squares);
            System.arraycopy(slopes, 0, worstSlopes, 0, slopes.length);
        }
        double alongTangent = sum + harm(touchedSquares) + tangent * (squares - touchedSquares);
        for (int product = from; product < slopes.length && nodes < MOST_NODES; product++) {
            double change = sumChanges[product] + tangent * squareChanges[product];
            if (!(alongTangent + change + promises[product + 1] <= highest)) {
                nodes++;
                double kept = slopes[product];
                slopes[product] = otherSlope(product);
                changeSeveral(product + 1, sum + sumChanges[product], squares + squareChanges[product]);
                slopes[product] = kept;
            }
        }
    }

    private double otherSlope(int product) {
        return slopes[product] == problem.shortage[product] ? -problem.surplus[product] : problem.shortage[product];
    }

    private double harm(double squares) {
        return ball.radius() * Math.sqrt(Math.max(0, squares));
    }
}
