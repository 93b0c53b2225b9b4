package org.foresolve.evaluate;

import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.decide.Request;
import org.foresolve.score.Interval;
import org.foresolve.score.Series;
import org.foresolve.task.Task;

/**
 * How a model did on instances whose costs are known, beside the {@code average} baseline.
 *
 * @param task what was decided
 * @param request what was asked of the model
 * @param instances the instances that were scored, in the order of every series
 * @param leftOut how many were not, as some of their costs are missing
 * @param model the model's scores
 * @param average the scores of weighted sums of the history's mean costs
 * @param sweep the model's regret over a range of radii; empty without robustness
 * @param caveats what the reader should know about the figures
 * @param diagnosis a closer look, on request
 */
public record Evaluation(
        Task task,
        Request request,
        List<Instance> instances,
        int leftOut,
        Scores model,
        Scores average,
        List<RadiusFigures> sweep,
        List<String> caveats,
        Diagnosis diagnosis) {

    /** Returns one of the model's figures. */
    public double mean(Metric metric) {
        return model.mean(metric);
    }

    public Metric headline() {
        return Metric.headline(task, request);
    }

    /** Returns by how much the model's headline figure is above the average's, instance by instance. */
    public Interval excessOverAverage() {
        return Interval.of(Series.plus(model.series(headline()), -1, average.series(headline())));
    }

    /** Returns the result in plain words. */
    public String verdict() {
        return standing() + " " + savings(task, request, model, average);
    }

    /** Returns, as a sentence, how the model's headline figure stands against the average's. */
    public String standing() {
        Interval excess = excessOverAverage();
        String standing = excess.high() < 0 ? "beats" : excess.low() > 0 ? "loses to" : "is within noise of";
        return "The model " + standing + " the average: " + headline().label() + " " + model.words(headline())
                + " against " + average.words(headline()) + ".";
    }

    /** Returns, as a sentence in the user's own terms, what one policy's single decisions save over the average's. */
    public static String savings(Task task, Request request, Scores scores, Scores average) {
        String weights = task.objectives().size() == 1
                ? ""
                : request.hasPreference() ? " for this preference" : " for equal weights";
        List<String> gains =
                Gain.of(task, scores, average).stream().map(Gain::fully).toList();
        int last = gains.size() - 1;
        String others = last == 0 ? "" : String.join(", ", gains.subList(0, last)) + " and ";
        return "Its one decision" + weights + " " + others + gains.get(last) + " against the average.";
    }
}
