package org.foresolve.compare;

import java.util.List;
import org.foresolve.evaluate.Diagnosis;
import org.foresolve.evaluate.RadiusFigures;
import org.foresolve.evaluate.Scores;
import org.foresolve.score.Interval;

/**
 * How one method did in a comparison.
 *
 * @param method its name
 * @param scores its figures: through the folds in turn, and averaged over the seeds
 * @param headline the figure that methods are ranked by
 * @param excess by how much that is above the best method's, instance by instance
 * @param sweep its regret over a range of radii; empty without robustness
 * @param seconds the mean time of one training
 * @param diagnosis a closer look at its last model, on the last fold
 */
public record Standing(
        String method,
        Scores scores,
        Interval headline,
        Interval excess,
        List<RadiusFigures> sweep,
        double seconds,
        Diagnosis diagnosis) {

    /** Returns whether the best method's lead could be noise. */
    public boolean isWithinNoise() {
        return !(excess.low() > 0);
    }
}
