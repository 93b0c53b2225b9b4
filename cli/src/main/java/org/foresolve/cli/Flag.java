package org.foresolve.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * An option or an argument of a command. They are declared in code, as reading annotations would double start-up time.
 *
 * @param names an option's names, the longest last; none for an argument
 * @param label what stands for its value in the help; empty for a switch
 * @param type the value's class
 * @param required whether it must be given
 * @param help one sentence or two
 */
public record Flag<T>(List<String> names, String label, Class<T> type, boolean required, String help) {
    public static <T> Flag<T> option(String name, String label, Class<T> type, String help) {
        return new Flag<>(List.of(name), label, type, false, help);
    }

    public static Flag<Boolean> toggle(String name, String help) {
        return option(name, "", Boolean.class, help);
    }

    public static <T> Flag<T> argument(String label, Class<T> type, String help) {
        return new Flag<>(List.of(), label, type, true, help);
    }

    public static Flag<Path> output(String label, String help) {
        return new Flag<>(List.of("-o", "--output"), label, Path.class, false, help);
    }

    public Flag<T> required(boolean changed) {
        return new Flag<>(names, label, type, changed, help);
    }

    String name() {
        return names.isEmpty() ? label : names.get(names.size() - 1);
    }

    /** Returns picocli's form of it, which collects the text that is given. An argument follows some others. */
    ArgSpec toSpec(int argumentsBefore) {
        String description = help.replace("%", "%%");
        if (names.isEmpty()) {
            return PositionalParamSpec.builder()
                    .paramLabel(label)
                    .type(String.class)
                    .index(Integer.toString(argumentsBefore))
                    .arity(required ? "1" : "0..1")
                    .required(required)
                    .description(description)
                    .completionCandidates(choices())
                    .build();
        }
        return OptionSpec.builder(names.toArray(new String[0]))
                .paramLabel(label)
                .type(label.isEmpty() ? boolean.class : String.class)
                .required(required)
                .description(description)
                .completionCandidates(choices())
                .build();
    }

    private @Nullable List<String> choices() {
        if (!type.isEnum()) {
            return null;
        }
        List<String> choices = new ArrayList<>();
        for (T choice : type.getEnumConstants()) {
            choices.add(choice.toString());
        }
        return choices;
    }

    T parse(String text) {
        try {
            return type.cast(convert(text));
        } catch (NumberFormatException e) {
            throw new InputException(
                    name() + " needs " + (type == Double.class ? "a number such as 0.5" : "a whole number")
                            + ", but is '" + text + "'.",
                    e);
        } catch (InvalidPathException e) {
            throw new InputException(name() + " is not a usable path: " + e.getMessage(), e);
        }
    }

    private Object convert(String text) {
        if (type == Integer.class) {
            return Integer.valueOf(text.strip());
        } else if (type == Long.class) {
            return Long.valueOf(text.strip());
        } else if (type == Double.class) {
            return Double.valueOf(text);
        } else if (type == Boolean.class) {
            return Boolean.valueOf(text);
        } else if (type == Path.class) {
            return Path.of(text);
        }
        return type.isEnum() ? Names.choose(name(), text, List.of(type.getEnumConstants())) : text;
    }
}
