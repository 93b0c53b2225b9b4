package org.foresolve.io.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.foresolve.decide.Option;
import org.foresolve.io.result.Json;
import org.foresolve.model.Model;
import org.foresolve.support.Figures;
import org.foresolve.task.Task;

/** The page of {@code decide} and {@code front}: each instance's options, and the decision behind each. */
final class OptionsPage implements Page {
    private final OfferSample sample;

    OptionsPage(OfferSample sample) {
        this.sample = sample;
    }

    @Override
    public String name() {
        return "options";
    }

    @Override
    public List<String> scripts() {
        return List.of("preference", "scatter", "parallel", "choices");
    }

    @Override
    public Content content(int room) {
        List<Exhibit> exhibits = sample.within(room);
        Scene scene = new Scene(sample.task, room);
        Map<String, Object> data = Json.object();
        data.put(
                "instances",
                exhibits.stream().map(exhibit -> toJson(exhibit, scene)).toList());
        data.put("units", sample.weighing.units());
        data.put("predicted", sample.model != null);
        data.put("rule", sample.rule().toString());
        data.put("scene", scene.toJson());
        return new Content(words(exhibits.size()), data);
    }

    private Map<String, Object> words(int shown) {
        Model model = sample.model;
        Task task = sample.task;
        List<String> names = task.objectiveNames();
        String subject = model != null ? "Options" : names.size() == 1 ? "The optimum" : "The Pareto front";
        String basis = model == null
                ? "From known costs."
                : "Predicted by the method " + model.provenance().method() + ", which learned from "
                        + Figures.count(model.provenance().instances(), "instance") + ".";
        List<String> notes = new ArrayList<>();
        if (shown < sample.seen()) {
            notes.add("This page shows an evenly spread sample of " + shown + " of the " + sample.seen()
                    + " instances. The command's own output has them all.");
        }
        if (sample.request.hasPreference()) {
            notes.add("Each instance has one decision, for " + task.describe(sample.request.preference()) + ".");
        }
        return Json.object(
                "command",
                model == null ? "front" : "decide",
                "title",
                subject + " for " + Words.and(names),
                "lede",
                Figures.count(sample.seen(), "instance") + " of the "
                        + task.problem().type() + " problem. " + basis,
                "notes",
                notes);
    }

    private static Map<String, Object> toJson(Exhibit exhibit, Scene scene) {
        List<Object> options = new ArrayList<>();
        for (Option option : exhibit.offer().options()) {
            Map<String, Object> json = Json.object(
                    "number", exhibit.ranks().get(options.size()) + 1,
                    "point", option.objectives(),
                    "decision", scene.add(option.decision()));
            if (option.low().length > 0) {
                json.put("low", option.low());
                json.put("high", option.high());
            }
            if (option.worstCase().length > 0) {
                json.put("worst", option.worstCase());
            }
            options.add(json);
        }
        return Json.object(
                "name", exhibit.offer().instance(),
                "options", options,
                "total", exhibit.total(),
                "partial", Objects.equals(exhibit.offer().exact(), false),
                "setting", exhibit.setting());
    }
}
