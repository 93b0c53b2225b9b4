package org.foresolve.loss;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.foresolve.problem.Problem;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** A built-in loss with a checked value for each of its parameters. */
record Choices(Catalogue loss, Map<String, String> values) implements LossFactory {
    static Choices of(Catalogue loss, Map<String, String> changes) {
        Map<String, String> values = new HashMap<>();
        for (Parameter parameter : loss.defaults) {
            values.put(parameter.name(), parameter.value());
        }
        for (Map.Entry<String, String> change : changes.entrySet()) {
            if (values.isEmpty()) {
                throw new InputException(
                        "The loss " + loss + " has no parameters. Leave out '" + change.getKey() + "'.");
            }
            Parameter parameter = Names.choose(loss + " parameter", change.getKey(), loss.defaults);
            values.put(parameter.name(), parameter.check(change.getValue(), loss.toString()));
        }
        return new Choices(loss, Map.copyOf(values));
    }

    @Override
    public Loss create(Problem problem, RandomGenerator random) {
        return loss.create(this, problem.size(), random);
    }

    double number(String name) {
        return Double.parseDouble(requireNonNull(values.get(name)));
    }

    TaskLoss task() {
        return Names.choose("task loss", requireNonNull(values.get("task-loss")), List.of(TaskLoss.values()));
    }
}
