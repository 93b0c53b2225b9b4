package org.foresolve.io.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.foresolve.io.table.Spelling;

/** The distinct texts of a column, each with a code. */
final class Levels {
    static final int MOST = 1_000_000;

    private final Map<String, Level> byText = new HashMap<>();
    private final List<String> texts = new ArrayList<>();
    private boolean recurring;

    /** A text, with the line and the instance in which it first stands. */
    private static final class Level {
        int code;
        long line;
        long instance;
        long cells;
    }

    int code(String text, long line, long instance) {
        Level level = byText.get(text);
        if (level == null) {
            level = new Level();
            level.code = texts.size();
            level.line = line;
            level.instance = instance;
            byText.put(text, level);
            texts.add(text);
        }
        level.cells++;
        recurring |= level.instance != instance;
        return level.code;
    }

    /** Returns the texts in the order of their codes. */
    List<String> texts() {
        return texts;
    }

    /** Returns for each code the most usual of the texts that differ from its own in spelling alone. */
    List<String> usualTexts() {
        Comparator<String> byUse =
                Comparator.<String>comparingLong(text -> level(text).cells).thenComparing(Comparator.naturalOrder());
        Map<String, String> usual = new HashMap<>();
        for (String text : texts) {
            usual.merge(Spelling.key(text), text, BinaryOperator.maxBy(byUse));
        }
        return texts.stream()
                .map(text -> usual.getOrDefault(Spelling.key(text), text))
                .toList();
    }

    long firstLine(String text) {
        return level(text).line;
    }

    /** Returns whether any text stands in two instances. An id does not. */
    boolean recurs() {
        return recurring;
    }

    private Level level(String text) {
        return requireNonNull(byText.get(text));
    }
}
