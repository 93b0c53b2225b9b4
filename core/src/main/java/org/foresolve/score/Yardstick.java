package org.foresolve.score;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Hypervolume;
import org.foresolve.solve.Fronts;
import org.foresolve.support.InputException;
import org.foresolve.task.Task;

/**
 * Measures sets of options against the true fronts of some instances: by the share of hypervolume that they lose or,
 * with one objective, by the regret of the best of them over the mean absolute optimum. Immutable.
 */
public final class Yardstick {
    private static final double ROUNDING = 1e-13;

    private final double[][] references;
    /** Each front's hypervolume, or each optimum. */
    private final double[] best;

    private final double meanOptimum;
    private final boolean exact;

    private record Outline(double[][] points, double[][] corners, boolean exact) {}

    /** Takes instances whose costs are all known, at least one. */
    public Yardstick(Task task, List<Instance> instances, Fronts fronts, Fronts.Need need) {
        List<Outline> outlines =
                fronts.map(instances, need, front -> new Outline(front.points(), Extent.corners(front), front.exact()));
        List<double[][]> corners = new ArrayList<>();
        boolean allExact = true;
        for (Outline outline : outlines) {
            corners.add(outline.corners());
            allExact &= outline.exact();
        }
        exact = allExact;
        Extent extent = Extent.of(corners);
        meanOptimum = extent.sizes()[0];
        best = new double[outlines.size()];
        references = new double[task.objectives().size() == 1 ? 0 : best.length][];
        ReferencePoint reference = new ReferencePoint(task, extent);
        boolean anyVolume = references.length == 0;
        for (int i = 0; i < best.length; i++) {
            if (references.length == 0) {
                best[i] = outlines.get(i).points()[0][0];
            } else {
                references[i] = reference.of(corners.get(i)[1]);
                best[i] = Hypervolume.of(outlines.get(i).points(), references[i]);
                anyVolume |= best[i] > 0;
            }
        }
        if (!anyVolume) {
            throw new InputException("No decision is better than the reference point in every objective, so there is"
                    + " no hypervolume to measure. Move it, or use tradeoffs.reference: nadir-margin.");
        }
    }

    public int size() {
        return best.length;
    }

    /** Returns whether every front was whole. If not, regret is measured against the part that was found. */
    public boolean isExact() {
        return exact;
    }

    /** Returns an instance's reference point, where there are several objectives. */
    public double[] reference(int instance) {
        return references[instance].clone();
    }

    /** Returns the regret of the options with these true points; NaN where the front itself has no volume. */
    public double regret(int instance, double[][] points) {
        if (references.length == 0) {
            double least = Double.POSITIVE_INFINITY;
            for (double[] point : points) {
                least = Math.min(least, point[0]);
            }
            return (least - best[instance]) / (meanOptimum > 0 ? meanOptimum : 1);
        }
        double lost = 1 - Hypervolume.of(points, references[instance]) / best[instance];
        return best[instance] == 0 ? Double.NaN : Math.abs(lost) < ROUNDING ? 0 : lost;
    }
}
