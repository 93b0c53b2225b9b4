package org.foresolve.score;

import org.foresolve.support.InputException;
import org.foresolve.task.Task;
import org.foresolve.task.Tradeoffs;

/** Places the point from which hypervolume is measured. It depends on the true front alone, never on a method. */
public final class ReferencePoint {
    private final Task task;
    private final Tradeoffs.Reference kind;
    private final double[] margins;
    private final double[] given;

    public ReferencePoint(Task task, Extent extent) {
        this.task = task;
        kind = task.tradeoffs().reference();
        margins = extent.margins();
        given = task.orient(task.tradeoffs().point());
    }

    /** Returns one coordinate for a front whose worst value in that objective is {@code nadir}. */
    public double at(int objective, double nadir) {
        return switch (kind) {
            case NADIR_MARGIN -> nadir + margins[objective];
            case DOUBLE_NADIR -> nadir + Math.abs(nadir);
            case ORIGIN -> 0;
            case GIVEN -> given[objective];
        };
    }

    /** Returns the point for a true front. */
    public double[] of(double[] nadir) {
        double[] point = new double[nadir.length];
        for (int objective = 0; objective < point.length; objective++) {
            if (kind == Tradeoffs.Reference.DOUBLE_NADIR && !(nadir[objective] > 0)) {
                throw new InputException("The reference double-nadir needs positive costs, but a front's worst "
                        + task.objectiveNames().get(objective) + " is " + task.orient(nadir)[objective]
                        + ", to be " + (task.objectives().get(objective).maximized() ? "maximised" : "minimised")
                        + ". Use tradeoffs.reference: nadir-margin.");
            }
            point[objective] = at(objective, nadir[objective]);
        }
        return point;
    }
}
