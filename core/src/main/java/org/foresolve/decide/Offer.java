package org.foresolve.decide;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.pareto.Front;
import org.foresolve.task.Task;
import org.jspecify.annotations.Nullable;

/**
 * The options for one instance, in order along the trade-off.
 *
 * @param instance the instance's name
 * @param options distinct decisions
 * @param exact for the front of known costs, whether it is whole; null for predictions
 */
public record Offer(
        String instance, List<Option> options, @Nullable Boolean exact) {
    /** Returns one option for each point of a front of known costs. */
    public static Offer of(Task task, String instance, Front front) {
        double[] none = {};
        List<Option> options = new ArrayList<>();
        for (int i = 0; i < front.size(); i++) {
            options.add(new Option(front.decisions().get(i), task.orient(front.points()[i]), none, none, none));
        }
        return new Offer(instance, options, front.exact());
    }
}
