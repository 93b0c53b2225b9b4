package org.foresolve.loss;

import org.foresolve.problem.Solver;

/**
 * SPO+ (Elmachtoub and Grigas, Management Science 2022): a convex upper bound on regret, at one solve per instance.
 *
 * <p>With {@code a = 2 predicted - costs}, the loss is {@code a·(target - w(a))} and its gradient
 * {@code 2 (target - w(a))}. With a target from the Pareto front it is ParetoSPO (Dhakal and Lachner).
 */
public final class SpoPlus implements Loss {
    private double[][] surrogates = {};
    private double[][] decisions = {};
    private double costFloor;

    @Override
    public double evaluate(double[] predicted, Target target, Solver solver, double[] gradient) {
        reserve(1, predicted.length, solver);
        double[] surrogate = surrogates[0];
        writeSurrogate(predicted, target.costs(), surrogate);
        solver.minimize(surrogate, decisions[0]);
        writeGradient(target.decision(), decisions[0], gradient);
        double loss = 0;
        for (int variable = 0; variable < gradient.length; variable++) {
            loss += surrogate[variable] * gradient[variable] / 2;
        }
        return loss;
    }

    @Override
    public void differentiate(Batch batch) {
        reserve(batch.capacity(), batch.predicted(0).length, batch.solver(0));
        for (int row = 0; row < batch.size(); row++) {
            writeSurrogate(batch.predicted(row), batch.target(row).costs(), surrogates[row]);
        }
        batch.minimizeAll(surrogates, decisions);
        for (int row = 0; row < batch.size(); row++) {
            writeGradient(batch.target(row).decision(), decisions[row], batch.gradient(row));
        }
    }

    private void reserve(int rows, int variables, Solver solver) {
        costFloor = solver.costFloor();
        if (surrogates.length < rows || surrogates[0].length != variables) {
            surrogates = new double[rows][variables];
            decisions = new double[rows][variables];
        }
    }

    private void writeSurrogate(double[] predicted, double[] costs, double[] surrogate) {
        for (int variable = 0; variable < surrogate.length; variable++) {
            double cost = 2 * predicted[variable] - costs[variable];
            surrogate[variable] = cost < costFloor ? costFloor : cost;
        }
    }

    private static void writeGradient(double[] target, double[] decision, double[] gradient) {
        for (int variable = 0; variable < gradient.length; variable++) {
            gradient[variable] = 2 * (target[variable] - decision[variable]);
        }
    }
}
