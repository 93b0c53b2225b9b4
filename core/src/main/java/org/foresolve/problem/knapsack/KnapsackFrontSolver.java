package org.foresolve.problem.knapsack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;

/** Keeps the sets of items that no other beats in costs and loads, while it adds one item after another. */
record KnapsackFrontSolver(Packing packing, FrontLimits limits) implements FrontSolver {
    @Override
    public Front front(double[][] costs) {
        FrontBudget budget = new FrontBudget(limits);
        int constraints = packing.constraints();
        Front states = Front.of(new double[1][constraints + costs.length], List.of(Decision.choosing()), true);
        for (int item = 0; item < packing.size(); item++) {
            int variable = packing.items()[item];
            List<double[]> points = new ArrayList<>(Arrays.asList(states.points()));
            List<Decision> decisions = new ArrayList<>(states.decisions());
            for (int state = 0; state < states.size(); state++) {
                double[] point = states.points()[state].clone();
                boolean fits = true;
                for (int c = 0; c < constraints; c++) {
                    point[c] += (double) packing.weights()[c][item];
                    fits &= point[c] <= (double) packing.capacities()[c];
                }
                for (int objective = 0; objective < costs.length; objective++) {
                    point[constraints + objective] += costs[objective][variable];
                }
                if (fits) {
                    Decision smaller = states.decisions().get(state);
                    int[] chosen = new int[smaller.size() + 1];
                    Arrays.setAll(chosen, entry -> entry < smaller.size() ? smaller.variable(entry) : variable);
                    points.add(point);
                    decisions.add(Decision.choosing(chosen));
                }
            }
            budget.spend(points.size());
            states = Front.of(points.toArray(new double[0][]), decisions, true);
        }
        Front front = Front.ofTotals(costs, states.decisions(), true);
        budget.checkPoints(front.size());
        return front;
    }
}
