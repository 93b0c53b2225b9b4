package org.foresolve.problem.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontBudget;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;

/** Keeps the front of each smaller count while it adds one item after another. */
final class SelectFrontSolver implements FrontSolver {
    private final int[] available;
    private final int count;
    private final FrontLimits limits;

    SelectFrontSolver(int[] available, int count, FrontLimits limits) {
        this.available = available;
        this.count = count;
        this.limits = limits;
    }

    @Override
    public Front front(double[][] costs) {
        FrontBudget budget = new FrontBudget(limits);
        Front[] fronts = new Front[count + 1];
        Arrays.fill(fronts, new Front(new double[0][], List.of(), true));
        fronts[0] = Front.ofTotals(costs, List.of(Decision.choosing()), true);
        for (int item : available) {
            for (int taken = count; taken > 0; taken--) {
                List<Decision> decisions = new ArrayList<>(fronts[taken].decisions());
                for (Decision smaller : fronts[taken - 1].decisions()) {
                    int[] chosen = new int[taken];
                    Arrays.setAll(chosen, entry -> entry < smaller.size() ? smaller.variable(entry) : item);
                    decisions.add(Decision.choosing(chosen));
                }
                budget.spend(decisions.size());
                fronts[taken] = Front.ofTotals(costs, decisions, true);
            }
        }
        budget.checkPoints(fronts[count].size());
        return fronts[count];
    }
}
