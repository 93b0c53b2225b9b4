package org.foresolve.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.task.LabelRules;
import org.foresolve.task.Task;

/**
 * Instances in time order.
 *
 * @param schema what they mean
 * @param instances oldest first
 */
public record Dataset(Schema schema, List<Instance> instances) {
    public Dataset {
        instances = List.copyOf(instances);
        if (schema.task().problem() instanceof LabelRules rules) {
            instances.forEach(instance -> checkLabels(instance, rules));
        }
    }

    /**
     * Returns a history in the wide layout from plain arrays, with features named {@code x1}, {@code x2} and so on.
     *
     * @param features {@code [instance][feature]}
     * @param outcomes {@code [instance][objective][variable]}, in the user's sense; NaN where not observed
     */
    public static Dataset of(Task task, double[][] features, double[][][] outcomes) {
        if (features.length == 0 || features.length != outcomes.length) {
            throw new InputException("A history needs features and outcomes for the same instances, at least one, but"
                    + " has " + features.length + " and " + outcomes.length + ".");
        }
        List<Feature> names = new ArrayList<>();
        for (int feature = 1; feature <= features[0].length; feature++) {
            names.add(Feature.number("x" + feature));
        }
        InstanceFactory factory = new InstanceFactory(Schema.of(task, Layout.WIDE, names));
        List<Instance> instances = new ArrayList<>();
        for (int i = 0; i < features.length; i++) {
            instances.add(factory.create(Integer.toString(i + 1), features[i], new String[0], outcomes[i]));
        }
        return new Dataset(factory.schema(), instances);
    }

    public Task task() {
        return schema.task();
    }

    public int size() {
        return instances.size();
    }

    public Instance get(int index) {
        return instances.get(index);
    }

    /** Returns the instances from one index (included) to another (excluded). */
    public Dataset slice(int from, int to) {
        return new Dataset(schema, instances.subList(from, to));
    }

    /** Returns the instances whose costs are all known. */
    public Dataset complete() {
        List<Instance> complete = new ArrayList<>();
        for (Instance instance : instances) {
            if (instance.isComplete()) {
                complete.add(instance);
            }
        }
        return new Dataset(schema, complete);
    }

    public Fields toFields() {
        return StoredInstances.toFields(instances, task().problem()).put("schema", schema.toFields());
    }

    /** Restores a dataset, given what makes a problem from its type and fields. */
    public static Dataset from(Fields fields, BiFunction<String, Fields, Problem> problems) {
        Schema schema = Schema.from(fields.child("schema"), problems);
        return new Dataset(schema, StoredInstances.from(fields, schema.task().problem(), problems));
    }

    private static void checkLabels(Instance instance, LabelRules rules) {
        for (double[] labels : instance.costs()) {
            for (int variable = 0; variable < labels.length; variable++) {
                try {
                    rules.checkLabel(labels[variable]);
                } catch (InputException e) {
                    throw e.at("Instance " + instance.name() + ", "
                            + instance.problem().variables().get(variable));
                }
            }
        }
    }
}
