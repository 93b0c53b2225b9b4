package org.foresolve.io.table;

import java.util.HashMap;
import java.util.Map;

/** Finds a name as it is spelled or, failing that, by its {@link Spelling#key}. */
public final class NameIndex {
    public static final int UNKNOWN = -1;
    public static final int AMBIGUOUS = -2;

    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> loose = new HashMap<>();

    /** Adds a name, which must be new. */
    public void put(String name, int index) {
        exact.put(name, index);
        if (!loose.isEmpty()) {
            putLoose(name, index);
        }
    }

    /** Returns the index of the name that is spelled just so, or {@link #UNKNOWN}. */
    public int exact(String name) {
        return exact.getOrDefault(name, UNKNOWN);
    }

    /** Returns an index, {@link #UNKNOWN} or {@link #AMBIGUOUS}. */
    public int find(String name) {
        int index = exact(name);
        if (index != UNKNOWN) {
            return index;
        }
        if (loose.isEmpty()) {
            for (Map.Entry<String, Integer> entry : exact.entrySet()) {
                putLoose(entry.getKey(), entry.getValue());
            }
        }
        return loose.getOrDefault(Spelling.key(name), UNKNOWN);
    }

    private void putLoose(String name, int index) {
        String key = Spelling.key(name);
        loose.put(key, loose.containsKey(key) ? AMBIGUOUS : index);
    }
}
