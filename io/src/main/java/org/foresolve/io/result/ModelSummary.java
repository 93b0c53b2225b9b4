package org.foresolve.io.result;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.foresolve.decide.Policy;
import org.foresolve.model.Model;
import org.foresolve.model.Provenance;
import org.foresolve.predict.Ranker;
import org.foresolve.robust.Ball;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.Figures;
import org.foresolve.support.Names;
import org.foresolve.task.Task;

/** Describes a model's schema and origin for people. */
public final class ModelSummary {
    private ModelSummary() {}

    public static void write(Model model, Writer out) throws IOException {
        Policy policy = model.policy();
        Task task = model.task();
        Provenance origin = model.provenance();
        Sheet sheet = Sheet.aligned(out);
        sheet.addRow(
                "problem",
                task.problem().type() + " with " + Figures.count(task.problem().size(), "variable"));
        sheet.addRow("variables", Names.list(task.problem().variables()));
        sheet.addRow(
                "objectives",
                joined(
                        task.objectives(),
                        objective -> objective.name() + (objective.maximized() ? " (max)" : " (min)")));
        if (task.objectives().size() > 1) {
            sheet.addRow(
                    "trade-offs",
                    Figures.count(task.tradeoffs().count(), "preference") + "; units "
                            + task.describe(policy.weighing().units()) + "; reference "
                            + task.tradeoffs().reference());
        }
        Uncertainty uncertainty = policy.uncertainty();
        if (uncertainty != null) {
            sheet.addRow(
                    "robustness",
                    uncertainty.balls().get(0).norm() + "; radius "
                            + task.describe(uncertainty.balls().stream()
                                    .mapToDouble(Ball::radius)
                                    .toArray()));
        }
        sheet.addRow("layout", model.schema().layout());
        sheet.addRow(
                "features", joined(model.schema().features(), feature -> feature.name() + " (" + feature.kind() + ")"));
        sheet.addRow("method", origin.method());
        sheet.addRow("predictor", origin.predictor());
        Ranker ranker = policy.ranker();
        if (ranker != null) {
            sheet.addRow(
                    "chosen by",
                    ranker.isCommittee()
                            ? Figures.count(ranker.networks().size(), "expert")
                            : "one conditioned network");
        }
        sheet.addRow(
                "rule", policy.rule() + "; " + Figures.count(policy.residuals().count(), "scenario"));
        sheet.addRow("history", Figures.count(origin.instances(), "instance") + ", the last of them " + origin.last());
        sheet.addRow("settings", String.join(" ", origin.settings()));
        for (Provenance.Curve curve : origin.curves()) {
            if (curve.values().length > 0) {
                sheet.addRow(
                        "checkpoint", curve.name() + ": epoch " + curve.keptEpoch() + " of " + curve.values().length);
            }
        }
        sheet.addRow("written by", "Foresolve " + origin.version());
        sheet.flush();
        if (!origin.trials().isEmpty()) {
            out.write("\n");
            writeTrials(model, out);
        }
    }

    /** Writes what {@code auto} tried, with the validation figures. */
    public static void writeTrials(Model model, Writer out) throws IOException {
        Sheet sheet = Sheet.aligned(out);
        String regret = model.policy().uncertainty() == null ? "regret" : "robust regret";
        sheet.addRow("tried on validation", "regret of five options", regret + " of one decision", "prediction error");
        for (Provenance.Trial trial : model.provenance().trials()) {
            sheet.addRow(
                    trial.name(),
                    regret(trial, trial.optionsRegret()),
                    regret(trial, trial.regret()),
                    Figure.percent(trial.predictionError()),
                    trial.kept() ? "kept" : "");
        }
        sheet.flush();
    }

    private static Figure regret(Provenance.Trial trial, double value) {
        return trial.absolute() ? new Figure(Figures.rounded(value, 4)) : Figure.percent(value);
    }

    private static <T> String joined(List<T> items, Function<T, String> words) {
        return items.stream().map(words).collect(Collectors.joining(", "));
    }
}
