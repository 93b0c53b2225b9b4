package org.foresolve.nonlinear;

import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Game;
import org.foresolve.robust.GameRules;
import org.foresolve.support.InputException;
import org.foresolve.task.LabelRules;
import org.foresolve.task.Objective;

/**
 * A problem with one objective that is any function of labels and decision, with as many labels as variables.
 *
 * <p>The labels take the place of costs in {@link Solver#minimize}. Like costs, they come negated if the objective is
 * maximised. All methods may be called from several threads at once.
 */
public interface NonlinearProblem extends Problem, GameRules, LabelRules {
    /** Returns what a decision costs. */
    double value(double[] labels, double[] decision);

    /** Fills {@code out} with the cost's gradient in the decision. */
    void decisionGradient(double[] labels, double[] decision, double[] out);

    /** Fills {@code out} with the cost's gradient in the labels. */
    void labelGradient(double[] labels, double[] decision, double[] out);

    /**
     * Turns a cost's gradient in the decision into its gradient in the labels from which the solver made that decision.
     * Where the true gradient is 0 because the decision rests on a bound, a smoothed one should point the way off it.
     */
    void pullBack(double[] predicted, double[] decision, double[] gradientInDecision, double[] gradientInLabelsOut);

    /** Returns a game that estimates both players' moves from the gradients, unless a problem knows better. */
    @Override
    default Game newGame(Ball ball) {
        return new GradientGame(this, ball);
    }

    @Override
    default double value(int objective, double[] labels, Decision decision) {
        double[] dense = new double[size()];
        decision.copyTo(dense);
        return value(labels, dense);
    }

    @Override
    default FrontSolver newFrontSolver(FrontLimits limits) {
        return labels -> {
            double[] dense = new double[size()];
            try (Solver solver = newSolver()) {
                solver.minimize(labels[0], dense);
            }
            return new Front(new double[][] {{value(labels[0], dense)}}, List.of(Decision.of(dense)), true);
        };
    }

    @Override
    default void checkObjectives(List<Objective> objectives) {
        if (objectives.size() != 1) {
            throw new InputException("A " + type() + " problem has one objective, but " + objectives.size()
                    + " are given. Keep the one that names its labels.");
        }
    }

    @Override
    default boolean isBinary() {
        return false;
    }
}
