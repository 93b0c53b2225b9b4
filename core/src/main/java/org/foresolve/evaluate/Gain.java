package org.foresolve.evaluate;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.nonlinear.NonlinearProblem;
import org.foresolve.support.Figures;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;

/**
 * What a policy's single decisions save in one objective, against the average's.
 *
 * @param objective what is counted
 * @param amount the mean saving on an instance, in its units; negative for a loss
 * @param size the size of the average's mean outcome
 */
public record Gain(Objective objective, double amount, double size) {

    /** Returns one for each objective. */
    public static List<Gain> of(Task task, Scores scores, Scores average) {
        List<Gain> gains = new ArrayList<>();
        for (Objective objective : task.objectives()) {
            double usual = average.realised()[gains.size()];
            // A nonlinear problem's objective is named after its labels, such as demand, which is not what is saved.
            Objective counted = task.problem() instanceof NonlinearProblem
                    ? new Objective(objective.maximized() ? "value" : "cost", objective.maximized())
                    : objective;
            gains.add(new Gain(counted, objective.orient(usual - scores.realised()[gains.size()]), Math.abs(usual)));
        }
        return gains;
    }

    /** Returns such as "saves 4.1% of price". */
    public String briefly() {
        String verb = objective.maximized() ? (amount < 0 ? "loses " : "gains ") : (amount < 0 ? "adds " : "saves ");
        String extent = size > 0 ? Figures.fixed(100 * Math.abs(amount) / size, 1) + "%" : inUnits();
        return verb + extent + " of " + objective.name();
    }

    /** Returns such as "saves 4.1% of price (2.5 an instance)". */
    String fully() {
        return briefly() + (size > 0 ? " (" + inUnits() + ")" : "");
    }

    private String inUnits() {
        return Figures.rounded(Math.abs(amount), 3) + " an instance";
    }
}
