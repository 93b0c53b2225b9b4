package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.foresolve.io.table.Spelling;
import org.foresolve.task.Objective;

/** Reads {@code objectives}, and the mappings that give something for each of them. */
final class ObjectivesSection {
    private static final int MOST = 100;
    private static final List<String> SENSES = List.of("min", "max", "minimize", "maximize", "minimise", "maximise");

    private ObjectivesSection() {}

    static List<Objective> read(Section root) {
        List<Objective> objectives = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        for (Section section : root.sections("objectives")) {
            String name = section.allow("name", "sense").text("name");
            if (!keys.add(Spelling.key(name))) {
                throw section.error("name", "The objective '" + name + "' is named twice. Give each its own name.");
            }
            objectives.add(new Objective(
                    name,
                    section.has("sense") && section.choice("sense", SENSES).startsWith("max")));
        }
        if (objectives.isEmpty() || objectives.size() > MOST) {
            throw root.error(
                    "objectives",
                    "There are " + objectives.size() + ". List 1 to " + MOST
                            + ", each as in {name: price, sense: min}.");
        }
        return objectives;
    }

    /** Returns the objectives' names, after checking that the mapping has no other keys. */
    static List<String> keys(Section byObjective, List<Objective> objectives) {
        List<String> names = new ArrayList<>();
        for (Objective objective : objectives) {
            names.add(objective.name());
        }
        byObjective.allow(names);
        return names;
    }
}
