package org.foresolve.io.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.foresolve.data.Instance;
import org.foresolve.decide.Request;
import org.foresolve.evaluate.Diagnosis;
import org.foresolve.evaluate.Hindsight;
import org.foresolve.evaluate.Importance;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.RadiusFigures;
import org.foresolve.evaluate.Scores;
import org.foresolve.io.report.Contest.Entrant;
import org.foresolve.io.result.Json;
import org.foresolve.model.Provenance;
import org.foresolve.pareto.Front;
import org.foresolve.score.Interval;
import org.foresolve.score.Series;
import org.foresolve.solve.Fronts;
import org.foresolve.support.Figures;
import org.foresolve.support.Resources;
import org.foresolve.support.Sampling;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;

/** The page of {@code evaluate} and {@code compare}: the verdict, and the evidence for it. */
final class ScoresPage implements Page {
    private static final int MOST_PERIODS = 400;
    private static final int MOST_FEATURES = 20;
    private static final double TYPICAL = 0.5;
    private static final double WORST = 1;

    private final Contest contest;
    private final Map<String, List<Hindsight>> hindsights = new HashMap<>();
    private final List<Importance> importance;
    private final String importanceBasis;

    ScoresPage(Contest contest, Resources resources) {
        this.contest = contest;
        Fronts fronts = new Fronts(contest.request().limits(), resources);
        List<Importance> measured = List.of();
        String basis = "";
        for (Entrant entrant : contest.entrants()) {
            Diagnosis diagnosis = entrant.diagnosis();
            if (diagnosis == null) {
                continue;
            }
            hindsights.put(
                    entrant.name(), List.of(diagnosis.hindsight(TYPICAL, fronts), diagnosis.hindsight(WORST, fronts)));
            if (basis.isEmpty() && !entrant.name().equals(Contest.BASELINE)) {
                measured = diagnosis.importance(resources.listener());
                int shuffled = diagnosis.shuffledInstances();
                int scored = diagnosis.instances();
                basis = "Measured for " + (entrant.remark().isEmpty() ? "the model" : entrant.name()) + " on "
                        + (shuffled < scored ? "a sample of " + shuffled + " of the " : "all ") + scored
                        + " instances.";
            }
        }
        importance = measured.subList(0, Math.min(measured.size(), MOST_FEATURES));
        importanceBasis = basis
                + (measured.size() > MOST_FEATURES
                        ? " These are the first " + MOST_FEATURES + " of " + measured.size() + " features."
                        : "");
    }

    @Override
    public String name() {
        return "scores";
    }

    @Override
    public List<String> scripts() {
        return List.of("lines", "trends", "hindsight");
    }

    @Override
    public Content content(int room) {
        // With one objective, each of an entrant's two instances shows two decisions.
        Scene scene = new Scene(contest.task(), room / (4 * contest.entrants().size()));
        int[] starts = periodStarts();
        Map<String, Object> data = Json.object();
        data.put("metric", contest.headline().label());
        data.put("optionsMetric", Metric.ofOptions(contest.task()).label());
        Set<Metric> absolute = contest.entrants().get(0).scores().absolute();
        data.put("absolute", absolute.contains(contest.headline()));
        data.put("absoluteOptions", absolute.contains(Metric.ofOptions(contest.task())));
        data.put("absoluteSweep", absolute.contains(Metric.REGRET));
        data.put("baseline", Contest.BASELINE);
        data.put("instances", contest.instances().size());
        data.put(
                "periods",
                IntStream.range(0, starts.length - 1)
                        .mapToObj(i -> contest.instances().get(starts[i]).name())
                        .toList());
        data.put(
                "entrants",
                contest.entrants().stream()
                        .map(entrant -> toJson(entrant, starts, scene))
                        .toList());
        data.put(
                "features",
                importance.stream().map(own -> range(own.feature(), own.rise())).toList());
        data.put("scene", scene.toJson());
        return new Content(words(), data);
    }

    private Map<String, Object> words() {
        Task task = contest.task();
        Request request = contest.request();
        String weights = request.hasPreference() ? task.describe(request.preference()) : "equal weights";
        List<String> notes = new ArrayList<>(contest.caveats());
        if (contest.instances().size() > MOST_PERIODS) {
            notes.add("Regret over time shows the means of " + MOST_PERIODS + " periods. The scores count all "
                    + contest.instances().size() + " instances.");
        }
        return Json.object(
                "command", contest.command(),
                "title", contest.verdict(),
                "lede",
                        contest.standing() + " Scored on "
                                + Figures.count(contest.instances().size(), "instance")
                                + (task.objectives().size() == 1
                                        ? "."
                                        : "; savings are those of one decision, for " + weights + "."),
                "notes", notes,
                "metric", contest.headline().label(),
                "meaning", meaning(contest.headline()),
                "several", task.objectives().size() > 1,
                "importanceBasis", importanceBasis,
                "names", contest.entrants().stream().map(Entrant::name).toList(),
                "rows", rows());
    }

    private static String meaning(Metric headline) {
        return switch (headline) {
            case HYPERVOLUME_REGRET -> "The share of the true front's hypervolume that the options lose.";
            case ROBUST_REGRET -> "How much worse a decision's worst case is than the best that was possible.";
            default -> "How much worse a decision is than the best in hindsight.";
        };
    }

    /** Returns every figure, a row for each and a cell for each entrant. */
    private List<Object> rows() {
        List<Object> rows = new ArrayList<>();
        for (Objective objective : contest.task().objectives()) {
            int index = rows.size();
            rows.add(row("Mean " + objective.name(), scores -> Figures.rounded(scores.realised()[index], 4)));
        }
        for (Metric metric : Metric.values()) {
            if (contest.entrants().stream()
                    .anyMatch(entrant -> entrant.scores().metrics().contains(metric))) {
                rows.add(row(Words.capitalised(metric.label()), scores -> scores.words(metric)));
            }
        }
        return rows;
    }

    private Map<String, Object> row(String label, Function<Scores, String> cell) {
        return Json.object(
                "label",
                label,
                "cells",
                contest.entrants().stream().map(Entrant::scores).map(cell).toList());
    }

    /** Returns where each period starts among the instances, and then where the last one ends. */
    private int[] periodStarts() {
        return Sampling.evenly(contest.instances().size() + 1, MOST_PERIODS + 1);
    }

    private Map<String, Object> toJson(Entrant entrant, int[] starts, Scene scene) {
        double[] series = entrant.scores().series(contest.headline());
        double[] means = new double[starts.length - 1];
        Arrays.setAll(means, period -> Series.mean(Arrays.copyOfRange(series, starts[period], starts[period + 1])));
        Diagnosis diagnosis = entrant.diagnosis();
        List<Provenance.Curve> curves =
                diagnosis == null ? List.of() : diagnosis.origin().curves();
        Map<String, Object> json = range(entrant.name(), entrant.headline());
        json.put("remark", entrant.remark());
        json.put("realised", entrant.scores().realised());
        json.put("regrets", means);
        json.put(
                "curves",
                curves.stream()
                        .filter(curve -> curve.values().length > 0)
                        .map(ScoresPage::toJson)
                        .toList());
        json.put("sweep", entrant.sweep().stream().map(ScoresPage::toJson).toList());
        json.put(
                "hindsights",
                hindsights.getOrDefault(entrant.name(), List.of()).stream()
                        .map(own -> toJson(own, scene))
                        .toList());
        return json;
    }

    private Map<String, Object> toJson(Hindsight hindsight, Scene scene) {
        Task task = contest.task();
        Instance instance = hindsight.instance();
        Map<String, Object> json = Json.object(
                "name", instance.name(),
                "regret", hindsight.regret(),
                "front", outline(hindsight.front().points()),
                "total", hindsight.front().size(),
                "offered", outline(hindsight.points()));
        if (task.objectives().size() > 1) {
            json.put("reference", task.orient(hindsight.reference()));
        } else {
            Front best = Front.of(hindsight.points(), hindsight.offered(), true);
            json.put("offered", outline(best.points()));
            json.put("decision", scene.add(best.decisions().get(0)));
            json.put("optimum", scene.add(hindsight.front().decisions().get(0)));
            json.put("setting", Scene.setting(task, instance, instance::costs));
        }
        return json;
    }

    private List<double[]> outline(double[][] points) {
        return Exhibit.outline(Arrays.asList(points), Exhibit.MOST_POINTS / points[0].length).stream()
                .map(i -> contest.task().orient(points[i]))
                .toList();
    }

    private static Map<String, Object> toJson(Provenance.Curve curve) {
        List<double[]> points = Arrays.stream(Sampling.evenly(curve.values().length, MOST_PERIODS))
                .mapToObj(i -> new double[] {i + 1, curve.values()[i]})
                .toList();
        double[] kept = {curve.keptEpoch(), curve.values()[curve.keptEpoch() - 1]};
        return Json.object("name", curve.name(), "points", points, "kept", kept);
    }

    private static Map<String, Object> toJson(RadiusFigures at) {
        return Json.object("radii", at.radii(), "adversary", at.adversary(), "noise", at.noise(), "bound", at.bound());
    }

    private static Map<String, Object> range(String name, Interval interval) {
        return Json.object("name", name, "value", interval.mean(), "low", interval.low(), "high", interval.high());
    }
}
