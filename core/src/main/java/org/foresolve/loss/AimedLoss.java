package org.foresolve.loss;

import org.foresolve.problem.Solver;
import org.foresolve.support.Fields;

/**
 * Shows a 0/1 target to a loss that reads nothing but the costs, by making it their optimum.
 *
 * <p>A Pareto point or a robust optimum need not minimise the costs that go with it. A penalty on each variable that
 * differs from the target mends that, and the loss then measures regret plus a multiple of the Hamming distance. The
 * penalty is at most twice the least that will do, so it is 0 where the target is the optimum already. Finding it takes
 * one solve more than it has rounds, of which there are rarely over two.
 */
public final class AimedLoss implements Loss {
    private static final int MOST_ROUNDS = 32;

    private final Loss loss;
    private final double[] away;
    private final double[] shift;

    AimedLoss(Loss loss, int variables) {
        this.loss = loss;
        away = new double[variables];
        shift = new double[variables];
    }

    /** Returns the same losses, aimed if they {@linkplain Loss#needsOptimalTarget() need it}. */
    public static LossFactory around(LossFactory losses) {
        return (problem, random) -> {
            Loss loss = losses.create(problem, random);
            return loss.needsOptimalTarget() ? new AimedLoss(loss, problem.size()) : loss;
        };
    }

    @Override
    public double evaluate(double[] predicted, Target target, Solver solver, double[] gradient) {
        Target aimed = new Target(target.costs().clone(), target.decision(), target.pool());
        moveCosts(aimed, solver);
        return loss.evaluate(predicted, aimed, solver, gradient);
    }

    // A batch's costs are written anew for each step, so they can be moved in place.
    @Override
    public void differentiate(Batch batch) {
        for (int row = 0; row < batch.size(); row++) {
            moveCosts(batch.target(row), batch.solver(row));
        }
        loss.differentiate(batch);
    }

    @Override
    public boolean usesPool() {
        return loss.usesPool();
    }

    @Override
    public Fields state() {
        return loss.state();
    }

    @Override
    public void restore(Fields state) {
        loss.restore(state);
    }

    void moveCosts(Target target, Solver solver) {
        double[] wanted = target.decision();
        for (int variable = 0; variable < wanted.length; variable++) {
            if (wanted[variable] != 0 && wanted[variable] != 1) {
                return;
            }
            away[variable] = 1 - 2 * wanted[variable];
        }
        double penalty = 0;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            solver.minimize(target.costs(), shift);
            Vectors.add(shift, -1, wanted);
            double gain = -Vectors.dot(target.costs(), shift);
            double distance = Vectors.dot(away, shift);
            if (!(gain > 0 && distance > 0)) {
                return;
            }
            // Twice the penalty that brings this rival level, which leaves the target something to win by.
            double rise = penalty + 2 * gain / distance;
            penalty += rise;
            Vectors.add(target.costs(), rise, away);
            Vectors.raise(target.costs(), solver.costFloor());
        }
    }
}
