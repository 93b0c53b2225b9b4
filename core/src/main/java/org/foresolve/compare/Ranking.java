package org.foresolve.compare;

import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.Scores;
import org.foresolve.support.Names;
import org.foresolve.task.Task;

/**
 * The result of a comparison.
 *
 * @param task what was decided
 * @param request what was asked of each model
 * @param instances the instances that were scored, in the order of every series
 * @param standings the methods, best first
 * @param average the scores of the {@code average} baseline
 * @param caveats what the reader should know about the figures
 */
public record Ranking(
        Task task,
        Request request,
        List<Instance> instances,
        List<Standing> standings,
        Scores average,
        List<String> caveats) {

    public Metric headline() {
        return Metric.headline(task, request);
    }

    public Standing of(String method) {
        List<String> names = standings.stream().map(Standing::method).toList();
        return standings.get(names.indexOf(Names.choose("method", method, names)));
    }

    /** Returns the result in plain words. */
    public String verdict() {
        return lead() + " " + Evaluation.savings(task, request, standings.get(0).scores(), average);
    }

    /** Returns, as a sentence, which method is best and how clearly. */
    public String lead() {
        Standing best = standings.get(0);
        List<String> close = standings.stream()
                .skip(1)
                .filter(Standing::isWithinNoise)
                .map(Standing::method)
                .toList();
        String lead = standings.size() == 1
                ? ""
                : close.isEmpty()
                        ? ", clearly ahead of the rest"
                        : ", but its lead over " + String.join(", ", close) + " is within noise";
        return best.method() + " has the least " + headline().label() + ", "
                + best.scores().words(headline()) + lead + ".";
    }
}
