package org.foresolve.io.table;

import java.util.HashMap;
import java.util.Map;

/** Finds a name as it is spelled or, failing that, whatever its letter case, spaces and leading zeros. */
public final class NameIndex {
    public static final int UNKNOWN = -1;
    public static final int AMBIGUOUS = -2;

    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> loose = new HashMap<>();

    /** Adds a name, which must be new. */
    public void put(String name, int index) {
        exact.put(name, index);
        loose.clear();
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
                String key = key(entry.getKey());
                loose.put(key, loose.containsKey(key) ? AMBIGUOUS : entry.getValue());
            }
        }
        return loose.getOrDefault(key(name), UNKNOWN);
    }

    /** A spreadsheet turns 007 into 7, and pandas turns 7 into 7.0. */
    private static String key(String name) {
        String key = Spelling.withoutZeroFraction(name);
        return Spelling.key(key.substring(NaturalOrder.skipZeros(key, 0)));
    }
}
