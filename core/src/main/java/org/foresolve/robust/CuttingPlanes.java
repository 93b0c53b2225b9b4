package org.foresolve.robust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.robust.ExtensibleSolver.Cut;
import org.foresolve.task.Norm;

/**
 * Robust optima with continuous or general integer variables, by writing the exposures into the model.
 *
 * <p>Each ball gets a variable for its exposure {@code t}, and one for each term's share {@code y} of it. That is exact
 * under l1 and linf. Under l2, {@code y >= (s z)^2 / t} is approached by tangents, term by term, which takes far fewer
 * rounds than tangents to the whole norm (Vielma, Dunning, Huchette and Lubin, 2017).
 */
final class CuttingPlanes {
    /** The gap to the lower bound at which the search ends, as a share of what the adversary adds. */
    private static final double TOLERANCE = 1e-6;

    private static final int MOST_ROUNDS = 60;
    // Smaller coefficients are lost in a solver's own tolerances.
    private static final double LEAST_TANGENT = 1e-4;

    private final List<Ball> balls;
    private final double[] prices;
    private final int size;
    private final double[] costs;
    private final double[] solution;
    private final List<Cut> cuts = new ArrayList<>();

    /** Takes what a unit of exposure to each ball costs. */
    CuttingPlanes(List<Ball> balls, double[] linearCosts, double[] prices) {
        this.balls = balls;
        this.prices = prices;
        this.size = linearCosts.length;
        this.costs = Arrays.copyOf(linearCosts, exposureOf(balls.size()));
        this.solution = new double[costs.length];
        for (int ball = 0; ball < prices.length; ball++) {
            if (prices[ball] > 0) {
                costs[exposureOf(ball)] = prices[ball];
                addFirstCuts(ball);
            }
        }
    }

    Decision run(ExtensibleSolver solver) {
        Decision best = Decision.choosing();
        double least = Double.POSITIVE_INFINITY;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            solver.minimize(costs, cuts, solution);
            Decision decision = Decision.of(Arrays.copyOf(solution, size));
            double added = 0;
            double modelled = 0;
            int cutsBefore = cuts.size();
            for (int ball = 0; ball < prices.length; ball++) {
                added += prices[ball] * balls.get(ball).dualNorm(decision);
                modelled += prices[ball] * solution[exposureOf(ball)];
                addTangents(ball, decision);
            }
            double nominal = decision.dot(costs);
            if (nominal + added < least) {
                least = nominal + added;
                best = decision;
            }
            if (least - nominal - modelled <= TOLERANCE * added || cuts.size() == cutsBefore) {
                break;
            }
        }
        return best;
    }

    private void addFirstCuts(int ball) {
        Norm norm = balls.get(ball).norm();
        int[] summed = new int[size + 1];
        double[] signs = new double[size + 1];
        Arrays.setAll(summed, term -> exposureOf(ball) + term);
        Arrays.setAll(signs, term -> term == 0 ? -1 : 1);
        cuts.add(new Cut(summed, signs));
        for (int variable = 0; variable < size; variable++) {
            int cap = norm == Norm.LINF ? shareOf(ball, variable) : exposureOf(ball);
            double scale = balls.get(ball).scale()[variable];
            if (scale > 0) {
                cuts.add(new Cut(new int[] {variable, cap}, new double[] {scale, -1}));
                cuts.add(new Cut(new int[] {variable, cap}, new double[] {-scale, -1}));
            }
        }
    }

    private void addTangents(int ball, Decision decision) {
        if (prices[ball] == 0 || balls.get(ball).norm() != Norm.L2) {
            return;
        }
        double exposure = balls.get(ball).dualNorm(decision);
        for (int entry = 0; entry < decision.size(); entry++) {
            int variable = decision.variable(entry);
            double scale = balls.get(ball).scale()[variable];
            double tangent = scale * decision.value(entry) / exposure;
            double demanded = tangent * tangent * (2 * exposure - solution[exposureOf(ball)]);
            if (Math.abs(tangent) > LEAST_TANGENT
                    && demanded - solution[shareOf(ball, variable)] > TOLERANCE * exposure / size) {
                cuts.add(new Cut(
                        new int[] {variable, exposureOf(ball), shareOf(ball, variable)},
                        new double[] {2 * tangent * scale, -tangent * tangent, -1}));
            }
        }
    }

    private int exposureOf(int ball) {
        return size + ball * (size + 1);
    }

    private int shareOf(int ball, int variable) {
        return exposureOf(ball) + 1 + variable;
    }
}
