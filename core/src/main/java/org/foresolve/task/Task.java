package org.foresolve.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.Figures;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;

/**
 * A problem with what is wanted of it.
 *
 * @param problem what is decided
 * @param objectives what counts, in the order of every cost matrix and point
 * @param tradeoffs how the objectives are weighed and scored
 * @param robustness how far labels may be wrong, if that is to be guarded against
 */
public record Task(
        Problem problem,
        List<Objective> objectives,
        Tradeoffs tradeoffs,
        @Nullable Robustness robustness) {
    public Task {
        objectives = List.copyOf(objectives);
        int count = Names.distinct("objective", names(objectives)).size();
        if (count == 0) {
            throw new InputException("There must be at least one objective.");
        }
        if (problem instanceof LabelRules rules) {
            rules.checkObjectives(objectives);
        }
        for (double[] preference : tradeoffs.listed()) {
            requireOnePer("objective", count, "A preference", preference.length);
        }
        if (tradeoffs.reference() == Tradeoffs.Reference.GIVEN) {
            requireOnePer("objective", count, "The reference point", tradeoffs.point().length);
        }
        if (robustness != null) {
            requireOnePer(
                    "objective",
                    count,
                    "The list of scales",
                    robustness.scales().size());
            if (robustness.radii().length > 0) {
                requireOnePer("objective", count, "The list of radii", robustness.radii().length);
            }
            for (double[] scale : robustness.scales()) {
                if (scale.length > 0) {
                    requireOnePer("variable", problem.size(), "A scale", scale.length);
                }
            }
        }
    }

    /** Returns a task with the default trade-offs and no robustness. */
    public static Task of(Problem problem, Objective... objectives) {
        return new Task(problem, List.of(objectives), Tradeoffs.DEFAULT, null);
    }

    public Task with(Tradeoffs changed) {
        return new Task(problem, objectives, changed, robustness);
    }

    public Task with(Robustness changed) {
        return new Task(problem, objectives, tradeoffs, changed);
    }

    public List<String> objectiveNames() {
        return names(objectives);
    }

    /** Turns one value per objective from the user's sense into costs to minimise, or back. */
    public double[] orient(double[] point) {
        double[] oriented = new double[point.length];
        for (int objective = 0; objective < point.length; objective++) {
            oriented[objective] = objectives.get(objective).orient(point[objective]);
        }
        return oriented;
    }

    /** Returns the weights that are given by objective name. An objective that is not named gets 0. */
    public double[] preference(Map<String, Double> weights) {
        double[] preference = new double[objectives.size()];
        List<String> names = objectiveNames();
        weights.forEach((name, weight) -> preference[names.indexOf(Names.choose("objective", name, names))] = weight);
        return Preferences.normalized(preference);
    }

    /** Returns one value per objective as users write them, such as {@code price=0.75,co2=0.25}. */
    public String describe(double[] values) {
        StringJoiner text = new StringJoiner(",");
        for (int objective = 0; objective < values.length; objective++) {
            text.add(objectives.get(objective).name() + "=" + Figures.rounded(values[objective], 3));
        }
        return text.toString();
    }

    public Fields toFields() {
        Fields fields = new Fields()
                .put("type", problem.type())
                .put("problem", problem.toFields())
                .putEach(
                        "objectives",
                        objectives,
                        objective -> new Fields().put("name", objective.name()).put("maximized", objective.maximized()))
                .put("tradeoffs", tradeoffs.toFields());
        return robustness == null ? fields : fields.put("robustness", robustness.toFields());
    }

    /** Restores a task, given what makes a problem from its type and fields. */
    public static Task from(Fields fields, BiFunction<String, Fields, Problem> problems) {
        return new Task(
                problems.apply(fields.text("type"), fields.child("problem")),
                fields.each(
                        "objectives", objective -> new Objective(objective.text("name"), objective.flag("maximized"))),
                Tradeoffs.from(fields.child("tradeoffs")),
                fields.has("robustness") ? Robustness.from(fields.child("robustness")) : null);
    }

    private static List<String> names(List<Objective> objectives) {
        List<String> names = new ArrayList<>();
        for (Objective objective : objectives) {
            names.add(objective.name());
        }
        return names;
    }

    private static void requireOnePer(String unit, int expected, String what, int found) {
        if (found != expected) {
            throw new InputException(
                    what + " needs one entry per " + unit + " (" + expected + "), but has " + found + ".");
        }
    }
}
