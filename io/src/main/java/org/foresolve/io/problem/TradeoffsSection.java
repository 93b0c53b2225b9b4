package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;
import org.foresolve.task.Tradeoffs;

/** Reads {@code tradeoffs}. */
final class TradeoffsSection {
    private static final String PREFERENCES = "preferences";
    private static final String REFERENCE = "reference";

    private TradeoffsSection() {}

    static Tradeoffs read(Section section, List<Objective> objectives) {
        section.allow(PREFERENCES, "scale", REFERENCE);
        boolean listed = section.isList(PREFERENCES) || section.isSection(PREFERENCES);
        int count = listed ? 0 : section.has(PREFERENCES) ? section.integer(PREFERENCES) : Tradeoffs.DEFAULT.count();
        List<double[]> preferences = listed ? preferences(section, objectives) : List.of();
        Tradeoffs.Scale scale = section.has("scale")
                ? section.choice("scale", List.of(Tradeoffs.Scale.values()))
                : Tradeoffs.DEFAULT.scale();
        Tradeoffs.Reference reference = reference(section);
        double[] point =
                reference == Tradeoffs.Reference.GIVEN ? point(section.section(REFERENCE), objectives) : new double[0];
        try {
            return new Tradeoffs(count, preferences, scale, reference, point);
        } catch (InputException e) {
            throw e.at(section.place(PREFERENCES));
        }
    }

    /** An objective that a preference leaves out has no weight. */
    private static List<double[]> preferences(Section section, List<Objective> objectives) {
        List<double[]> preferences = new ArrayList<>();
        for (Section preference : section.sections(PREFERENCES)) {
            List<String> names = ObjectivesSection.keys(preference, objectives);
            double[] weights = new double[names.size()];
            for (int objective = 0; objective < weights.length; objective++) {
                weights[objective] = preference.has(names.get(objective)) ? preference.amount(names.get(objective)) : 0;
            }
            preferences.add(weights);
        }
        return preferences;
    }

    private static Tradeoffs.Reference reference(Section section) {
        if (section.isSection(REFERENCE)) {
            return Tradeoffs.Reference.GIVEN;
        }
        List<Tradeoffs.Reference> rules = new ArrayList<>(List.of(Tradeoffs.Reference.values()));
        rules.remove(Tradeoffs.Reference.GIVEN);
        return section.has(REFERENCE) ? section.choice(REFERENCE, rules) : Tradeoffs.DEFAULT.reference();
    }

    private static double[] point(Section byObjective, List<Objective> objectives) {
        return ObjectivesSection.keys(byObjective, objectives).stream()
                .mapToDouble(byObjective::number)
                .toArray();
    }
}
