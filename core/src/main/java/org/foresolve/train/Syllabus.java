package org.foresolve.train;

import java.util.List;
import org.foresolve.loss.LossFactory;
import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.predict.CostScale;
import org.foresolve.predict.Shape;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.Workers;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/**
 * What the decision-focused networks of one course share.
 *
 * @param shape each network's sizes
 * @param training the examples to learn from, with every cost filled in
 * @param validation the examples to be judged on, likewise
 * @param scales the objectives' linear scales
 * @param weighing how preferences become weights
 * @param loss what is minimised
 * @param adversary which decision the labels are moved against
 * @param uncertainty how far they are moved, if at all
 * @param solveRatio the share of solves that reach the solver
 * @param workers who may help with slow solves
 */
record Syllabus(
        Shape shape,
        Examples training,
        Examples validation,
        List<CostScale> scales,
        Weighing weighing,
        LossFactory loss,
        Method.Adversary adversary,
        @Nullable Uncertainty uncertainty,
        double solveRatio,
        Workers workers) {

    Problem problem() {
        return training.instances().get(0).problem();
    }

    /** Returns whether labels must keep their own unit. */
    boolean isNatural() {
        return problem() instanceof NonlinearProblem;
    }
}
