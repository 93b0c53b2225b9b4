package org.foresolve.train;

import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.Scores;
import org.foresolve.model.Provenance;
import org.foresolve.score.Interval;
import org.foresolve.score.Series;
import org.foresolve.task.Task;

/** Says whether one candidate is clearly better than another on the validation examples, pair by pair. */
final class Jury {
    /** How many standard errors make a difference clear. */
    private static final double CLEAR = 1.5;

    private final Metric shown;
    private final Metric options;
    private final Metric single;

    Jury(Task task, boolean robust) {
        shown = Metric.ofOptions(task);
        options = robust ? Metric.ROBUST_REGRET : shown;
        single = robust ? Metric.ROBUST_REGRET : Metric.REGRET;
    }

    /** Decisions are a noisy judge of close predictors, so better estimates win too unless they clearly decide worse. */
    boolean prefersEstimates(Scores challenger, Scores holder) {
        double decisions =
                lead(Series.plus(relative(challenger, holder, options), 1, relative(challenger, holder, single)));
        return decisions > CLEAR || (decisions > -CLEAR && lead(challenger, holder, Metric.PREDICTION_ERROR) > CLEAR);
    }

    /**
     * Returns whether a challenger answers one question clearly better, and the other not clearly worse.
     *
     * @param narrower whether it could offer fewer options than the holder, and so must lead twice as clearly
     */
    boolean prefers(Scores challenger, Scores holder, boolean narrower) {
        double asSet = lead(challenger, holder, options);
        double asSingle = lead(challenger, holder, single);
        return Math.max(asSet, asSingle) > (narrower ? 2 : 1) * CLEAR && Math.min(asSet, asSingle) > -CLEAR;
    }

    Provenance.Trial trial(String name, Scores scores, double error) {
        return new Provenance.Trial(
                name,
                scores.mean(shown),
                scores.mean(single),
                error,
                scores.absolute().contains(Metric.REGRET),
                false);
    }

    private static double lead(Scores challenger, Scores holder, Metric metric) {
        return lead(relative(challenger, holder, metric));
    }

    /** Returns by how many standard errors some differences are below 0. */
    private static double lead(double[] differences) {
        Interval interval = Interval.of(differences);
        return interval.mean() == 0 ? 0 : -interval.mean() / interval.error();
    }

    /** Returns the challenger's excess on each example, as a share of the two candidates' mean. */
    private static double[] relative(Scores challenger, Scores holder, Metric metric) {
        double size = Math.abs(challenger.mean(metric)) + Math.abs(holder.mean(metric));
        double[] excess = Series.plus(challenger.series(metric), -1, holder.series(metric));
        return Series.plus(new double[excess.length], size > 0 ? 1 / size : 0, excess);
    }
}
