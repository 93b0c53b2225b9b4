package org.foresolve.io.result;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.foresolve.compare.Ranking;
import org.foresolve.compare.Standing;
import org.foresolve.evaluate.Evaluation;
import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.RadiusFigures;
import org.foresolve.evaluate.Scores;
import org.foresolve.score.Interval;
import org.foresolve.support.Figures;
import org.foresolve.task.Task;

/** Writes evaluations and comparisons as a table, CSV or JSON. */
public final class ScoreWriter {
    private final Format format;
    private final Writer out;

    public ScoreWriter(Format format, Writer out) {
        this.format = format;
        this.out = out;
    }

    public void write(Evaluation evaluation) throws IOException {
        Task task = evaluation.task();
        if (format == Format.JSON) {
            Map<String, Object> json =
                    Json.object("instances", evaluation.instances().size(), "leftOut", evaluation.leftOut());
            json.putAll(toJson(task, evaluation.model(), evaluation.sweep()));
            json.put("average", toJson(task, evaluation.average(), List.of()));
            json.put("verdict", evaluation.verdict());
            Json.writeLine(json, out);
            return;
        }
        Sheet sheet = newSheet();
        sheet.addRow(
                format == Format.CSV
                        ? "metric"
                        : Figures.count(evaluation.instances().size(), "instance"),
                "model",
                "average");
        for (Metric metric : evaluation.model().metrics()) {
            sheet.addRow(name(metric), cell(evaluation.model(), metric), cell(evaluation.average(), metric));
        }
        sheet.flush();
        if (format == Format.TABLE) {
            writeSweeps(task, evaluation.model(), Map.of("model", evaluation.sweep()));
            out.write("\n" + evaluation.verdict() + "\n");
        }
    }

    public void write(Ranking ranking) throws IOException {
        if (format == Format.JSON) {
            Json.writeLine(toJson(ranking), out);
            return;
        }
        Set<Metric> others = format == Format.CSV
                ? EnumSet.allOf(Metric.class)
                : EnumSet.of(Metric.ofOptions(ranking.task()), Metric.REGRET, Metric.PREDICTION_ERROR);
        others.removeIf(metric -> metric == ranking.headline()
                || ranking.standings().stream()
                        .noneMatch(standing -> standing.scores().metrics().contains(metric)));
        Sheet sheet = newSheet();
        List<Object> header = new ArrayList<>(List.of("method", name(ranking.headline())));
        header.addAll(
                format == Format.CSV
                        ? List.of("low", "high", "behindBest", "behindLow", "behindHigh", "withinNoise")
                        : List.of("behind the best", ""));
        others.forEach(metric -> header.add(name(metric)));
        header.add("seconds");
        sheet.add(header);
        Map<String, List<RadiusFigures>> sweeps = new LinkedHashMap<>();
        for (Standing standing : ranking.standings()) {
            List<Object> row = leadingCells(standing, ranking.headline(), sweeps.isEmpty());
            others.forEach(metric -> row.add(cell(standing.scores(), metric)));
            row.add(
                    format == Format.CSV
                            ? (Object) standing.seconds()
                            : new Figure(Figures.fixed(standing.seconds(), 2)));
            sheet.add(row);
            sweeps.put(standing.method(), standing.sweep());
        }
        sheet.flush();
        if (format == Format.TABLE) {
            writeSweeps(ranking.task(), ranking.average(), sweeps);
            out.write("\nScored on " + Figures.count(ranking.instances().size(), "instance")
                    + "; ± is a 95% interval.\n" + ranking.verdict() + "\n");
        }
    }

    private List<Object> leadingCells(Standing standing, Metric metric, boolean best) {
        Interval own = standing.headline();
        Interval excess = standing.excess();
        return new ArrayList<>(
                format == Format.CSV
                        ? List.of(
                                standing.method(),
                                own.mean(),
                                own.low(),
                                own.high(),
                                excess.mean(),
                                excess.low(),
                                excess.high(),
                                standing.isWithinNoise())
                        : List.of(
                                standing.method(),
                                Figure.of(standing.scores(), metric, own),
                                best ? "" : Figure.of(standing.scores(), metric, excess),
                                best ? "best" : standing.isWithinNoise() ? "within noise" : "worse"));
    }

    private void writeSweeps(Task task, Scores scores, Map<String, List<RadiusFigures>> sweeps) throws IOException {
        if (task.robustness() == null) {
            return;
        }
        out.write("\nRegret of the same decisions if the labels move:\n");
        Sheet sheet = Sheet.aligned(out);
        sheet.addRow("", "radius", "at random", "by the adversary", "bound");
        for (Map.Entry<String, List<RadiusFigures>> sweep : sweeps.entrySet()) {
            String name = sweep.getKey();
            for (RadiusFigures at : sweep.getValue()) {

                Object radius = at.radii().length == 1
                        ? new Figure(Figures.rounded(at.radii()[0], 3))
                        : task.describe(at.radii());
                sheet.addRow(
                        name,
                        radius,
                        new Figure(scores.words(Metric.REGRET, at.noise())),
                        new Figure(scores.words(Metric.REGRET, at.adversary())),
                        new Figure(scores.words(Metric.REGRET, at.bound())));
                name = "";
            }
        }
        sheet.flush();
    }

    private Sheet newSheet() {
        return format == Format.CSV ? Sheet.csv(out) : Sheet.aligned(out);
    }

    private String name(Metric metric) {
        return format == Format.CSV ? metric.key() : metric.label();
    }

    private Object cell(Scores scores, Metric metric) {
        double mean = scores.metrics().contains(metric) ? scores.mean(metric) : Double.NaN;
        return format == Format.CSV ? (Object) mean : new Figure(scores.words(metric));
    }

    private static Map<String, Object> toJson(Ranking ranking) {
        List<Object> methods = new ArrayList<>();
        for (Standing standing : ranking.standings()) {
            Map<String, Object> json = Json.object("method", standing.method());
            json.putAll(toJson(ranking.task(), standing.scores(), standing.sweep()));
            json.put(
                    "interval",
                    List.of(standing.headline().low(), standing.headline().high()));
            Interval excess = standing.excess();
            json.put("behindBest", Json.object("mean", excess.mean(), "low", excess.low(), "high", excess.high()));
            json.put("withinNoise", standing.isWithinNoise());
            json.put("seconds", standing.seconds());
            methods.add(json);
        }
        return Json.object(
                "rankedBy",
                ranking.headline().key(),
                "instances",
                ranking.instances().size(),
                "methods",
                methods,
                "verdict",
                ranking.verdict());
    }

    private static Map<String, Object> toJson(Task task, Scores scores, List<RadiusFigures> sweep) {
        Map<String, Object> json = Json.object();
        for (Metric metric : scores.metrics()) {
            json.put(metric.key(), scores.mean(metric));
        }
        json.put("realised", Json.byObjective(task, scores.realised()));
        if (!sweep.isEmpty()) {
            json.put(
                    "radii",
                    sweep.stream()
                            .map(at -> Json.object(
                                    "radius",
                                    Json.byObjective(task, at.radii()),
                                    "robustRegret",
                                    at.adversary(),
                                    "noiseRegret",
                                    at.noise(),
                                    "bound",
                                    at.bound()))
                            .toList());
        }
        return json;
    }
}
