package org.foresolve.io.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.foresolve.data.Instance;
import org.foresolve.io.result.Json;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Problem;
import org.foresolve.problem.knapsack.Knapsack;
import org.foresolve.problem.path.GraphProblem;
import org.foresolve.problem.select.Select;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;

/** Gathers what a page needs to picture some decisions. Of a large problem, that is only what they touch. */
final class Scene {
    private static final int MOST_SLOTS = 400;
    private static final int BYTES_PER_ENTRY = 7;
    /** An entry that no other decision shares brings its variable's name and place along. */
    private static final int BYTES_PER_VARIABLE = 60;

    private final Task task;
    private final int mostEntries;
    private final BitSet touched = new BitSet();

    /** Prepares for decisions of which any one must fit in about so many bytes. */
    Scene(Task task, int room) {
        this.task = task;
        mostEntries = Math.max(1, room / BYTES_PER_VARIABLE);
    }

    /** Returns about how much of a page a decision takes. */
    static long bytes(Decision decision) {
        return BYTES_PER_ENTRY * (long) decision.size();
    }

    /** Returns what differs between the pictures of instances, given a way to their known or predicted costs. */
    static Map<String, Object> setting(Task task, Instance instance, Supplier<double[][]> costs) {
        if (instance.problem() instanceof Knapsack knapsack) {
            return Json.object("capacities", knapsack.capacities());
        }
        return hasSlots(task.problem()) ? Json.object("profiles", profiles(task, instance, costs.get())) : Map.of();
    }

    /** Takes a decision in, and returns its form in the page. */
    Map<String, Object> add(Decision decision) {
        int[] variables = new int[Math.min(decision.size(), mostEntries)];
        double[] amounts = new double[variables.length];
        Arrays.setAll(variables, decision::variable);
        Arrays.setAll(amounts, decision::value);
        Arrays.stream(variables).forEach(touched::set);
        Map<String, Object> json = Json.object("variables", variables, "size", decision.size());
        if (Arrays.stream(amounts).anyMatch(amount -> amount != 1)) {
            json.put("amounts", amounts);
        }
        return json;
    }

    /** Returns the objectives, the kind of picture, and what that needs for the decisions that were taken in. */
    Map<String, Object> toJson() {
        Problem problem = task.problem();
        Map<String, Object> json = Json.object("kind", "table", "binary", problem.isBinary());
        if (hasSlots(problem)) {
            touched.set(0, problem.size());
            json.put("kind", "slots");
        } else if (problem instanceof Knapsack knapsack) {
            json.put("kind", "packing");
            json.put("constraints", knapsack.constraints());
            json.put(
                    "weights",
                    Stream.of(knapsack.weights())
                            .map(row -> byVariable(item -> row[item]))
                            .toList());
        } else if (problem instanceof GraphProblem routing) {
            Excerpt excerpt = new Excerpt(routing.graph(), touched);
            json.put("kind", "route");
            json.put("map", excerpt.toJson());
            json.put("ends", byVariable(excerpt::ends));
        }
        json.put("names", byVariable(problem.variables()::get));
        json.put(
                "objectives",
                task.objectives().stream()
                        .map(objective -> Json.object("name", objective.name(), "maximized", objective.maximized()))
                        .toList());
        return json;
    }

    private Map<Integer, Object> byVariable(IntFunction<Object> value) {
        Map<Integer, Object> values = new LinkedHashMap<>();
        touched.stream().forEach(variable -> values.put(variable, value.apply(variable)));
        return values;
    }

    private static boolean hasSlots(Problem problem) {
        return problem instanceof Select && problem.size() <= MOST_SLOTS;
    }

    private static List<List<Float>> profiles(Task task, Instance instance, double[][] costs) {
        List<List<Float>> profiles = new ArrayList<>();
        for (Objective objective : task.objectives()) {
            List<Float> profile = new ArrayList<>();
            for (double cost : costs[profiles.size()]) {
                profile.add(instance.unavailable().get(profile.size()) ? Float.NaN : (float) objective.orient(cost));
            }
            profiles.add(profile);
        }
        return profiles;
    }
}
