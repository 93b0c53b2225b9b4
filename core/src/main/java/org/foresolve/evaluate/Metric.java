package org.foresolve.evaluate;

import org.foresolve.decide.Request;
import org.foresolve.task.Task;

/** A figure that scoring gives, as a fraction. Each is the mean of one value per instance. */
public enum Metric {
    /** The share of the true front's hypervolume that the options lose, with several objectives. */
    HYPERVOLUME_REGRET("hypervolumeRegret", "hypervolume regret"),
    /** The regret of whichever option turns out best, with one objective. */
    BEST_OPTION_REGRET("bestOptionRegret", "regret of the best option"),
    /** The regret of committing to one decision, over the absolute optima; averaged over the preferences. */
    REGRET("regret", "regret of one decision"),
    /** The same between worst cases. */
    ROBUST_REGRET("robustRegret", "robust regret"),
    /** The most that a tie among the predictions could cost, where one decision is chosen by weighted sum. */
    UNAMBIGUOUS_REGRET("unambiguousRegret", "unambiguous regret"),
    /** The mean absolute error of the estimated costs, over the mean absolute cost. */
    PREDICTION_ERROR("predictionError", "prediction error"),
    /** The same for the objectives that the options show. */
    OBJECTIVE_ERROR("objectiveError", "error of shown objectives"),
    /** How often an objective falls within its 80% interval. */
    INTERVAL_COVERAGE("intervalCoverage", "within the 80% interval"),
    /** How often an objective is no worse than its worst case. */
    WORST_CASE_COVERAGE("worstCaseCoverage", "within the worst case");

    private final String key;
    private final String label;

    Metric(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /** Returns its name in JSON and CSV. */
    public String key() {
        return key;
    }

    /** Returns its name for people. */
    public String label() {
        return label;
    }

    /** Returns the metric for a set of options. */
    public static Metric ofOptions(Task task) {
        return task.objectives().size() > 1 ? HYPERVOLUME_REGRET : BEST_OPTION_REGRET;
    }

    /** Returns the metric that methods are ranked by. */
    public static Metric headline(Task task, Request request) {
        if (task.robustness() != null) {
            return ROBUST_REGRET;
        }
        return task.objectives().size() > 1 && !request.hasPreference() ? HYPERVOLUME_REGRET : REGRET;
    }
}
