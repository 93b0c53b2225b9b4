package org.foresolve.io.problem;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** A mapping of a problem file. Its errors name the file, the line and the key. A key without a value is absent. */
public final class Section {
    private final Path file;
    private final String name;
    private final int line;
    private final Map<String, YamlNode> entries;
    private final Set<Path> files;
    private final TableFormat format;

    private Section(
            Path file, String name, int line, Map<String, YamlNode> entries, Set<Path> files, TableFormat format) {
        this.file = file;
        this.name = name;
        this.line = line;
        this.entries = entries;
        this.files = files;
        this.format = format;
    }

    /** Reads the top level of a YAML file. */
    public static Section read(Path file) {
        Map<String, YamlNode> entries = YamlReader.read(file).entries();
        if (entries == null) {
            throw new InputException(
                    file + ": This is not a problem file, which is YAML with the keys 'problem' and 'objectives'.");
        }
        return new Section(file, "", 1, entries, new LinkedHashSet<>(List.of(file)), TableFormat.DEFAULT);
    }

    /** Refuses every key but these. */
    public Section allow(String... known) {
        return allow(List.of(known));
    }

    /** Refuses every key but these. */
    public Section allow(List<String> known) {
        for (String key : entries.keySet()) {
            if (!known.contains(key)) {
                throw Names.unknown("key", key, known).at(place(key));
            }
        }
        return this;
    }

    /** Returns the keys in the file's order. */
    public List<String> keys() {
        return List.copyOf(entries.keySet());
    }

    public boolean has(String key) {
        YamlNode node = entries.get(key);
        return node != null && !node.isNothing();
    }

    public boolean isSection(String key) {
        return has(key) && node(key).entries() != null;
    }

    public boolean isList(String key) {
        return has(key) && node(key).items() != null;
    }

    public String text(String key) {
        return scalar(key, node(key));
    }

    public String text(String key, String fallback) {
        return has(key) ? text(key) : fallback;
    }

    /** Returns a finite number. */
    public double number(String key) {
        String text = text(key);
        double value = Table.plainNumber(text);
        if (!Double.isFinite(value)) {
            throw error(key, "'" + text + "' is not a finite number. Write one such as 20 or 0.5.");
        }
        return value;
    }

    /** Returns a finite number of 0 or more. */
    public double amount(String key) {
        if (number(key) < 0) {
            throw error(key, "'" + text(key) + "' is negative. Give a number of 0 or more.");
        }
        return number(key);
    }

    public int integer(String key) {
        double value = number(key);
        if (value != (int) value) {
            throw error(
                    key,
                    "'" + text(key) + "' is not a whole number up to " + Integer.MAX_VALUE + ". Write one such as 12.");
        }
        return (int) value;
    }

    public boolean flag(String key) {
        double value = Spelling.truth(text(key));
        if (Double.isNaN(value)) {
            throw error(key, "'" + text(key) + "' is neither true nor false. Write one of those.");
        }
        return value != 0;
    }

    /** Returns the choice that the value names. */
    public <T> T choice(String key, Collection<T> choices) {
        String text = text(key);
        try {
            return Names.choose(key, text, choices);
        } catch (InputException e) {
            throw e.at(place(key));
        }
    }

    /** Returns a list of texts. A single text is a list of one. */
    public List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        for (YamlNode item : items(key)) {
            texts.add(scalar(key, item));
        }
        return texts;
    }

    public Section section(String key) {
        return child(key, node(key));
    }

    /** Returns a mapping, which is empty if the key is absent. */
    public Section optionalSection(String key) {
        return has(key) ? section(key) : new Section(file, qualified(key), line, Map.of(), files, format);
    }

    /** Returns a list of mappings. A single mapping is a list of one. */
    public List<Section> sections(String key) {
        List<Section> sections = new ArrayList<>();
        for (YamlNode item : items(key)) {
            sections.add(child(key, item));
        }
        return sections;
    }

    /** Returns the history column that a parameter names, as in {@code source: {column: origin}}, if it does. */
    public Optional<String> column(String key) {
        return isSection(key) ? Optional.of(section(key).allow("column").text("column")) : Optional.empty();
    }

    /** Returns an existing file, named relative to the problem file, and adds it to {@link #files()}. */
    public Path path(String key) {
        Path path;
        try {
            path = file.resolveSibling(text(key).replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw error(
                    key, "'" + text(key) + "' is not a path on this system (" + e.getReason() + "). Rename the file.");
        }
        if (!Files.exists(path)) {
            throw error(key, "There is no file " + path + ". Paths are relative to the problem file's folder.");
        }
        files.add(path);
        return path;
    }

    /** Opens the table at {@link #path}, in the encoding that the problem file states. Its sheet is named like the key. */
    public Table table(String key) {
        return Table.open(path(key), new TableFormat(format.encoding(), format.decimal(), key));
    }

    /** Returns the problem file, and every file that any of its sections has been asked for. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    /** Returns the file, line and key, for {@link InputException#at}. */
    public String place(String key) {
        YamlNode node = entries.get(key);
        return file + ", line " + (node == null ? line : node.line()) + ", " + qualified(key);
    }

    /** Returns the file and line of this section, for {@link InputException#at}. */
    public String place() {
        return name.isEmpty() ? file.toString() : file + ", line " + line + ", " + name;
    }

    public InputException error(String key, String sentences) {
        return new InputException(place(key) + ": " + sentences);
    }

    Section withFormat(TableFormat tables) {
        return new Section(file, name, line, entries, files, tables);
    }

    private YamlNode node(String key) {
        YamlNode node = entries.get(key);
        if (node == null || node.isNothing()) {
            throw new InputException(place() + ": The key '" + key + "' is missing or has no value. Add it.");
        }
        return node;
    }

    private List<YamlNode> items(String key) {
        List<YamlNode> items = node(key).items();
        return items == null ? List.of(node(key)) : items;
    }

    private String scalar(String key, YamlNode node) {
        if (!node.isScalar()) {
            throw error(
                    key,
                    "A single value is needed here, not a list or a mapping. Put quotes around text that holds brackets or a colon.");
        }
        return node.text();
    }

    private Section child(String key, YamlNode node) {
        Map<String, YamlNode> children = node.entries();
        if (children == null) {
            String found = node.isScalar() ? "'" + node.text() + "'" : "a list";
            throw error(
                    key,
                    "A mapping is needed here, not " + found
                            + ". Write it as {key: value}, with a space after the colon.");
        }
        return new Section(file, qualified(key), node.line(), children, files, format);
    }

    private String qualified(String key) {
        return name.isEmpty() ? key : name + "." + key;
    }
}
