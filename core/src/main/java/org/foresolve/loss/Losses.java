package org.foresolve.loss;

import java.util.List;
import java.util.Map;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** The losses for linear problems, by name. */
public final class Losses {
    private Losses() {}

    public static List<String> names() {
        return List.of("spo+");
    }

    /** Returns a loss with some of its parameters changed. */
    public static LossFactory named(String name, Map<String, String> parameters) {
        String known = Names.choose("loss", name, names());
        if (!parameters.isEmpty()) {
            throw new InputException("The loss " + known + " has no parameters.");
        }
        return (problem, random) -> new SpoPlus();
    }
}
