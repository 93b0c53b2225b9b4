package org.foresolve.io.problem;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value of a YAML document. Scalars stay text, so that names such as {@code 007} keep their spelling.
 *
 * @param line where the value's key stands, or else the value, counted from 1
 * @param text a scalar; "" for a list, a mapping or nothing
 * @param items a list's items
 * @param entries a mapping's entries
 * @param size how many values this one holds once aliases are expanded, itself included
 */
record YamlNode(
        int line,
        String text,
        @Nullable List<YamlNode> items,
        @Nullable Map<String, YamlNode> entries,
        int size) {
    boolean isScalar() {
        return items == null && entries == null;
    }

    boolean isNothing() {
        return isScalar() && text.isEmpty();
    }

    YamlNode onLine(int other) {
        return new YamlNode(other, text, items, entries, size);
    }
}
