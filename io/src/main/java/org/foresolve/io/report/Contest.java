package org.foresolve.io.report;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.compare.Ranking;
import org.foresolve.compare.Standing;
import org.foresolve.data.Instance;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Diagnosis;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Gain;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.RadiusFigures;
import org.foresolve.evaluate.Scores;
import org.foresolve.score.Interval;
import org.foresolve.support.Figures;
import org.foresolve.task.Task;
import org.jspecify.annotations.Nullable;

/**
 * An evaluation or a comparison, in the one form that a page needs.
 *
 * @param command which of the two it is
 * @param task what was decided
 * @param request what was asked of each model
 * @param instances what was scored
 * @param entrants the one that the verdict is about first; the baseline is among them
 * @param standing a sentence on how the first one stands
 * @param caveats what the reader should know about the figures
 */
record Contest(
        String command,
        Task task,
        Request request,
        List<Instance> instances,
        List<Entrant> entrants,
        String standing,
        List<String> caveats) {

    static final String BASELINE = "average";

    /**
     * A model or a method.
     *
     * @param name what the page calls it
     * @param scores its figures
     * @param headline the figure that it is ranked by
     * @param remark how it stands against the best, if that is to be said
     * @param sweep its regret over a range of radii, if that was measured
     * @param diagnosis a closer look, unless it is only the baseline
     */
    record Entrant(
            String name,
            Scores scores,
            Interval headline,
            String remark,
            List<RadiusFigures> sweep,
            @Nullable Diagnosis diagnosis) {}

    static Contest of(Evaluation evaluation) {
        Metric metric = evaluation.headline();
        Interval headline = Interval.of(evaluation.model().series(metric));
        Entrant model =
                new Entrant("model", evaluation.model(), headline, "", evaluation.sweep(), evaluation.diagnosis());
        return new Contest(
                "evaluate",
                evaluation.task(),
                evaluation.request(),
                evaluation.instances(),
                List.of(model, baseline(evaluation.average(), metric)),
                evaluation.standing(),
                evaluation.caveats());
    }

    static Contest of(Ranking ranking) {
        List<Entrant> entrants = new ArrayList<>();
        for (Standing own : ranking.standings()) {
            String remark = entrants.isEmpty() ? "best" : own.isWithinNoise() ? "within noise" : "worse";
            entrants.add(new Entrant(own.method(), own.scores(), own.headline(), remark, own.sweep(), own.diagnosis()));
        }
        List<String> caveats = new ArrayList<>(ranking.caveats());
        int last = ranking.standings().get(0).diagnosis().instances();
        if (last < ranking.instances().size()) {
            caveats.add("Features, single instances and learning curves are those of the last fold, with "
                    + Figures.count(last, "instance") + ".");
        }
        if (entrants.stream().noneMatch(entrant -> entrant.name().equals(BASELINE))) {
            entrants.add(baseline(ranking.average(), ranking.headline()));
        }
        return new Contest(
                "compare", ranking.task(), ranking.request(), ranking.instances(), entrants, ranking.lead(), caveats);
    }

    Metric headline() {
        return Metric.headline(task, request);
    }

    /** Returns one sentence in the user's own units. */
    String verdict() {
        Entrant first = entrants.get(0);
        if (first.name().equals(BASELINE)) {
            return "No method does better than the average.";
        }
        Scores average = entrants.stream()
                .filter(entrant -> entrant.name().equals(BASELINE))
                .findFirst()
                .orElseThrow()
                .scores();
        String subject = first.remark().isEmpty() ? "The model " : "The best method, " + first.name() + ", ";
        List<Gain> gains = Gain.of(task, first.scores(), average);
        return subject + Words.and(gains.stream().map(Gain::briefly).toList()) + " against the average.";
    }

    private static Entrant baseline(Scores average, Metric metric) {
        return new Entrant(BASELINE, average, Interval.of(average.series(metric)), "", List.of(), null);
    }
}
