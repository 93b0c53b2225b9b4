package org.foresolve.loss;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.foresolve.support.Names;

/** The losses for linear problems, by name. */
public final class Losses {
    private Losses() {}

    public static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Catalogue loss : Catalogue.values()) {
            names.add(loss.toString());
        }
        return List.copyOf(names);
    }

    /** Returns a loss with its default parameters. */
    public static LossFactory named(String name) {
        return named(name, Map.of());
    }

    /** Returns a loss with some of its parameters changed. */
    public static LossFactory named(String name, Map<String, String> parameters) {
        return Choices.of(Names.choose("loss", name, List.of(Catalogue.values())), parameters);
    }

    /** Returns the names of a loss's parameters. */
    public static List<String> parametersOf(String name) {
        return Names.choose("loss", name, List.of(Catalogue.values())).defaults.stream()
                .map(Parameter::name)
                .toList();
    }

    /** Returns the text for a help page: a line for each loss, then one for each of its parameters and defaults. */
    public static String describe() {
        StringBuilder text = new StringBuilder();
        for (Catalogue loss : Catalogue.values()) {
            text.append("%-15s%s\n".formatted(loss, loss.summary));
            for (Parameter parameter : loss.defaults) {
                text.append("  %-20s%s\n".formatted(parameter.name() + "=" + parameter.value(), parameter.meaning()));
            }
        }
        return text.toString();
    }
}
