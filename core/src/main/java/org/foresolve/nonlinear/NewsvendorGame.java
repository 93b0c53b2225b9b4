package org.foresolve.nonlinear;

import java.util.Arrays;
import org.foresolve.robust.Ball;
import org.foresolve.task.Norm;

/**
 * The newsvendor's game. Under linf and l1 both moves are exact. Under l2 the reply is a subset-sum problem, so with
 * several products the game is an estimate.
 */
final class NewsvendorGame extends GradientGame {
    private final Newsvendor problem;
    private final SideSearch sides;

    NewsvendorGame(Newsvendor problem, Ball ball) {
        super(problem, ball);
        this.problem = problem;
        this.sides = new SideSearch(problem, ball);
    }

    @Override
    public void reply(int objective, double[] demands, double[] orders, double[] movedOut) {
        if (!movesEachAlone() && ball.norm() == Norm.L2) {
            ball.push(demands, sides.worstSlopes(demands, orders), movedOut);
            return;
        }
        int hardestHit = 0;
        double greatestHarm = Double.NEGATIVE_INFINITY;
        for (int product = 0; product < orders.length; product++) {
            double excess = demands[product] - orders[product];
            double raised = problem.cost(product, excess + reach(product));
            double lowered = problem.cost(product, excess - reach(product));
            movedOut[product] = demands[product] + (raised >= lowered ? reach(product) : -reach(product));
            double harm = Math.max(raised, lowered) - problem.cost(product, excess);
            if (harm > greatestHarm) {
                greatestHarm = harm;
                hardestHit = product;
            }
        }
        if (!movesEachAlone()) {
            double moved = movedOut[hardestHit];
            System.arraycopy(demands, 0, movedOut, 0, demands.length);
            movedOut[hardestHit] = moved;
        }
    }

    @Override
    public double lipschitz(int objective, double[] demands) {
        double[] steepest = new double[demands.length];
        Arrays.setAll(steepest, product -> Math.max(problem.shortage[product], problem.surplus[product]));
        return ball.dualNorm(steepest);
    }

    @Override
    public boolean isExact() {
        return ball.norm() != Norm.L2 || movesEachAlone() || problem.exposesAllAlike(ball) || ball.isPoint();
    }

    @Override
    double[] lead(double[] demands) {
        if (movesEachAlone() || problem.exposesAllAlike(ball)) {
            return ordersWithHarm(demands, 0);
        }
        if (ball.norm() == Norm.L1) {
            double mostHarm = ball.radius() * lipschitz(0, demands);
            return bestBetween(0, mostHarm, demands, harm -> ordersWithHarm(demands, harm));
        }
        return descendThroughSolver(demands, ordersForManyProducts(demands));
    }

    /**
     * Returns the orders nearest to the demands at which a full move toward a product's dearer side adds at most this
     * harm, or else as little as a move toward its cheaper side.
     */
    private double[] ordersWithHarm(double[] demands, double harm) {
        double[] orders = new double[demands.length];
        for (int product = 0; product < orders.length; product++) {
            double shortage = problem.shortage[product];
            double surplus = problem.surplus[product];
            double allowed = Math.max(harm, Math.min(shortage, surplus) * reach(product));
            double avoided = Math.max(shortage, surplus) * reach(product) - allowed;
            double shift = avoided > 0 ? Math.copySign(avoided / (shortage + surplus), shortage - surplus) : 0;
            orders[product] = demands[product] + shift;
        }
        return solve(orders);
    }

    /** Returns the optimum under l2 in the limit where no single product matters to the norm. */
    private double[] ordersForManyProducts(double[] demands) {
        double[] orders = new double[demands.length];
        Arrays.setAll(orders, product -> Math.sqrt(problem.shortage[product] * problem.surplus[product]));
        double exposure = ball.dualNorm(orders);
        for (int product = 0; product < orders.length; product++) {
            double asymmetry = ball.scale()[product] * (problem.shortage[product] - problem.surplus[product]);
            double share = asymmetry == 0 ? 0 : Math.max(-1, Math.min(1, asymmetry / (2 * exposure)));
            orders[product] = demands[product] + share * reach(product);
        }
        return orders;
    }

    private boolean movesEachAlone() {
        return ball.norm() == Norm.LINF || problem.size() == 1;
    }

    private double reach(int product) {
        return ball.radius() * ball.scale()[product];
    }
}
