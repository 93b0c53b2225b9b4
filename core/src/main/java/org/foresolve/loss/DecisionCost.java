package org.foresolve.loss;

import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.problem.Solver;
import org.foresolve.support.Fields;

/**
 * What the predicted decision really costs, for an objective that is not linear in its labels. The gradient passes
 * through the solver (Donti, Amos and Kolter, NeurIPS 2017; Wilder, Dilkina and Tambe, AAAI 2019).
 *
 * <p>That gradient is 0 for a variable that the solver is far from using, so a network that starts from nothing would
 * never learn when to use it. Early steps are therefore also pulled toward the labels, and that pull fades away.
 */
public final class DecisionCost implements Loss {
    // The first pull's length, as a multiple of the gradient's.
    private static final double FIRST_PULL = 10;
    private static final double FADING = 0.995;

    private final NonlinearProblem problem;
    private final double[] decision;
    private final double[] inDecision;
    private double pull = FIRST_PULL;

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
        return problem.value(target.costs(), decision);
    }

    @Override
    public void differentiate(Batch batch) {
        Loss.super.differentiate(batch);
        double gradientSquares = 0;
        double errorSquares = 0;
        for (int row = 0; row < batch.size(); row++) {
            for (int label = 0; label < decision.length; label++) {
                gradientSquares += Math.pow(batch.gradient(row)[label], 2);
                errorSquares += Math.pow(error(batch, row, label), 2);
            }
        }
        double weight = errorSquares > 0 ? pull * Math.sqrt(gradientSquares / errorSquares) : 0;
        for (int row = 0; row < batch.size(); row++) {
            for (int label = 0; label < decision.length; label++) {
                batch.gradient(row)[label] += weight * error(batch, row, label);
            }
        }
        pull *= FADING;
    }

    @Override
    public Fields state() {
        return new Fields().put("pull", pull);
    }

    @Override
    public void restore(Fields state) {
        pull = state.number("pull");
    }

    private static double error(Batch batch, int row, int label) {
        return batch.predicted(row)[label] - batch.target(row).costs()[label];
    }
}
