package org.foresolve.io.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The distinct texts of a column, each with a code. */
final class Levels {
    static final int MOST = 1_000_000;

    private final Map<String, Level> byText = new HashMap<>();
    private final List<String> texts = new ArrayList<>();
    private boolean recurring;

    /** A text, and the line and the instance in which it first stands. */
    private record Level(int code, long line, long instance) {}

    int code(String text, long line, long instance) {
        Level level = byText.get(text);
        if (level == null) {
            level = new Level(texts.size(), line, instance);
            byText.put(text, level);
            texts.add(text);
        }
        recurring |= level.instance() != instance;
        return level.code();
    }

    /** Returns the texts in the order of their codes. */
    List<String> texts() {
        return texts;
    }

    long firstLine(String text) {
        return requireNonNull(byText.get(text)).line();
    }

    /** Returns whether any text stands in two instances. An id does not. */
    boolean recurs() {
        return recurring;
    }
}
