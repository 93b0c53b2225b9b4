package org.foresolve.io.history;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.foresolve.io.table.Rereadable;
import org.foresolve.io.table.Table;

/** Finds the instances whose rows do not stand together, without keeping the names of those whose rows do. */
final class Reappearances {
    private static final int BITS = 27;
    private static final int PROBES = 3;

    /** A Bloom filter: it may take a new name for a known one, which costs only an entry in the result. */
    private final long[] seen;

    private Reappearances(long bytes) {
        seen = new long[(int) Math.min(bytes + 1, (1 << BITS) / Long.SIZE)];
    }

    /** Returns the line on which each such instance last starts again. */
    static Map<String, Long> lastLines(Rereadable input, String instanceColumn) {
        Map<String, Long> lastLines = new HashMap<>();
        if (instanceColumn.isEmpty()) {
            return lastLines;
        }
        try (Table table = input.open()) {
            Reappearances names = new Reappearances(input.bytes());
            int column = table.column(instanceColumn);
            String name = "";
            while (table.next()) {
                if (!table.matches(column, name)) {
                    name = table.name(column);
                    if (!names.add(name)) {
                        lastLines.put(name, table.line());
                    }
                }
            }
        }
        return lastLines;
    }

    /** Returns whether the name is certainly new. */
    private boolean add(String name) {
        long hash = 0;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash + name.charAt(i)) * 0x9E3779B97F4A7C15L;
        }
        SplittableRandom probes = new SplittableRandom(hash ^ (hash >>> Integer.SIZE));
        boolean fresh = false;
        for (int probe = 0; probe < PROBES; probe++) {
            int word = probes.nextInt(seen.length);
            long bit = 1L << probes.nextInt(Long.SIZE);
            fresh |= (seen[word] & bit) == 0;
            seen[word] |= bit;
        }
        return fresh;
    }
}
