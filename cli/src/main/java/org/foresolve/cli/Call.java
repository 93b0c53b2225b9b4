package org.foresolve.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.foresolve.data.Dataset;
import org.foresolve.io.file.AtomicFile;
import org.foresolve.io.problem.ProblemFile;
import org.foresolve.io.result.Format;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.solve.Cluster;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;

/** One run of a command: what the user typed, and where results and messages go. */
public final class Call {
    private final Map<String, String> given;
    private final Terminal terminal;
    private final Site site;
    private final Messages messages;

    Call(Map<String, String> given, Terminal terminal, Site site) {
        this.given = given;
        this.terminal = terminal;
        this.site = site;
        messages = new Messages(terminal, has(RunFlags.QUIET));
    }

    public boolean has(Flag<?> flag) {
        return given.containsKey(flag.name());
    }

    public <T> Optional<T> find(Flag<T> flag) {
        String text = given.get(flag.name());
        if (text == null) {
            return Optional.empty();
        }
        for (Flag<Path> written : RunFlags.FILES_WRITTEN) {
            text = written.name().equals(flag.name()) ? site.stage(text).toString() : text;
        }
        return Optional.of(flag.parse(text));
    }

    /** Returns a value that was given, as it was typed. */
    public String text(Flag<?> flag) {
        return requireNonNull(given.get(flag.name()));
    }

    /** Opens the table that a flag names. */
    Table table(Flag<?> flag, TableFormat format) {
        return site.open(text(flag), format);
    }

    /** Reads the table that the history argument names. */
    Dataset history(ProblemFile problem) {
        try (Table table = table(TrainingFlags.HISTORY, problem.format())) {
            return problem.history(table, messages::note);
        }
    }

    @Nullable
    Cluster cluster() {
        return site.cluster();
    }

    /** Returns a value that is required. */
    public <T> T get(Flag<T> flag) {
        return find(flag).orElseThrow();
    }

    /** Returns a thing as it is, or changed by a flag's value if that is given. */
    public <S, T> S apply(S unchanged, Flag<T> flag, BiFunction<S, T, S> change) {
        Optional<T> value = find(flag);
        try {
            return value.isPresent() ? change.apply(unchanged, value.get()) : unchanged;
        } catch (InputException e) {
            throw e.at(flag.name());
        }
    }

    /** Returns the parts of a value such as {@code a,b,c}. */
    static <T> List<T> list(Flag<?> flag, String text, Class<T> type) {
        Flag<T> part = Flag.option(flag.name(), flag.label(), type, "");
        List<T> parts = new ArrayList<>();
        for (String word : text.split(",", -1)) {
            parts.add(part.parse(word.strip()));
        }
        return parts;
    }

    /** Returns the parts of a value such as {@code price=3,co2=1}. */
    static <T> Map<String, T> pairs(Flag<?> flag, String text, Class<T> type) {
        Map<String, T> pairs = new LinkedHashMap<>();
        for (String pair : list(flag, text, String.class)) {
            int equals = pair.lastIndexOf('=');
            if (equals < 0) {
                throw new InputException("Expected " + flag.label() + ", but found '" + pair + "'.");
            }
            String name = pair.substring(0, equals).strip();
            if (pairs.put(name, list(flag, pair.substring(equals + 1), type).get(0)) != null) {
                throw new InputException("'" + name + "' is given twice.");
            }
        }
        return pairs;
    }

    public Messages messages() {
        return messages;
    }

    /** Returns the format that was asked for: otherwise a table on a terminal, and CSV anywhere else. */
    public Format format(Flag<String> flag, Format forPrograms) {
        boolean forPeople = terminal.showsResults() && !has(RunFlags.OUTPUT);
        Optional<String> name = find(flag);
        return name.isPresent()
                ? Names.choose("format", name.get(), List.of(Format.TABLE, Format.CSV, forPrograms))
                : forPeople || forPrograms == Format.JSON ? Format.TABLE : Format.CSV;
    }

    /** Refuses at once any file that is to be written but cannot be, or that is one of the inputs or outputs. */
    public void checkOutputs(List<Path> someInputs, Path... moreInputs) {
        List<Path> inputs = new ArrayList<>(someInputs);
        Collections.addAll(inputs, moreInputs);
        Set<Path> taken = new HashSet<>();
        for (Flag<Path> flag : RunFlags.FILES_WRITTEN) {
            Optional<Path> file = find(flag);
            if (file.isPresent()) {
                AtomicFile.check(file.get(), inputs);
                if (!taken.add(file.get().toAbsolutePath().normalize())) {
                    throw new InputException(file.get() + " is named for two outputs. Give each its own file.");
                }
            }
        }
    }

    /** Writes the result to the output file if there is one, and otherwise to standard output. */
    public void writeResult(AtomicFile.Content<Writer> result) throws IOException {
        Optional<Path> file = find(RunFlags.OUTPUT);
        if (file.isPresent()) {
            AtomicFile.writeText(file.get(), result);
        } else {
            messages.clearProgress();
            result.writeTo(terminal.out());
            terminal.out().flush();
        }
    }
}
