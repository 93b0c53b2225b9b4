package org.foresolve.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiFunction;
import org.foresolve.problem.Problem;
import org.foresolve.support.Bits;
import org.foresolve.support.Fields;

/** Instances as {@link Fields}. Those that share a problem share it again, and so its solvers, once restored. */
public final class StoredInstances {
    private static final int USUAL = -1;

    private StoredInstances() {}

    /** Stores instances, with every problem but the usual one. */
    public static Fields toFields(List<Instance> instances, Problem usual) {
        IdentityHashMap<Problem, Integer> numbers = new IdentityHashMap<>();
        numbers.put(usual, USUAL);
        List<Problem> variants = new ArrayList<>();
        for (Instance instance : instances) {
            if (numbers.putIfAbsent(instance.problem(), variants.size()) == null) {
                variants.add(instance.problem());
            }
        }
        return new Fields()
                .putEach("variants", variants, StoredInstances::toFields)
                .putEach(
                        "instances",
                        instances,
                        instance -> new Fields()
                                .put("name", instance.name())
                                .put("variant", (int) requireNonNull(numbers.get(instance.problem())))
                                .put("unavailable", Bits.toArray(instance.unavailable()))
                                .put("numbers", instance.numbers())
                                .put("categories", Arrays.asList(instance.categories()))
                                .putRows("costs", instance.costs()));
    }

    /** Restores instances, given the usual problem and what makes the others from their types and fields. */
    public static List<Instance> from(Fields fields, Problem usual, BiFunction<String, Fields, Problem> problems) {
        List<Problem> variants = fields.each("variants", variant -> problem(variant, problems));
        return fields.each(
                "instances",
                instance -> new Instance(
                        instance.text("name"),
                        instance.integer("variant") == USUAL ? usual : variants.get(instance.integer("variant")),
                        Bits.of(instance.ints("unavailable")),
                        instance.doubles("numbers"),
                        instance.texts("categories").toArray(new String[0]),
                        instance.rows("costs")));
    }

    public static Fields toFields(Problem problem) {
        return new Fields().put("type", problem.type()).put("problem", problem.toFields());
    }

    public static Problem problem(Fields fields, BiFunction<String, Fields, Problem> problems) {
        return problems.apply(fields.text("type"), fields.child("problem"));
    }
}
