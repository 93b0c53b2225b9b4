package org.foresolve.loss;

import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Solver;

/**
 * What the predicted decision really costs, for an objective that is not linear in its labels. The gradient passes
 * through the solver (Donti, Amos and Kolter, NeurIPS 2017; Wilder, Dilkina and Tambe, AAAI 2019).
 */
public final class DecisionCost implements Loss {
    private final NonlinearProblem problem;
    private final double[] decision;
    private final double[] inDecision;

    public DecisionCost(NonlinearProblem problem) {
        this.problem = problem;
        decision = new double[problem.size()];
        inDecision = new double[problem.size()];
    }

    @Override
    public double evaluate(double[] predicted, Target target, Solver solver, double[] gradient) {
        solver.minimize(predicted, decision);
        problem.decisionGradient(target.costs(), decision, inDecision);
        problem.pullBack(predicted, decision, inDecision, gradient);
        return problem.value(0, target.costs(), Decision.of(decision));
    }
}
