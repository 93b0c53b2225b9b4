package org.foresolve.milp.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The part of objective space that may still hold non-dominated points, as zones: each is all that lies strictly below
 * one corner (Klamroth, Lacour and Vanderpooten, EJOR 245, 2015).
 */
final class SearchRegion {
    static final long UNLIMITED = Long.MAX_VALUE;

    private final List<long[]> zones = new ArrayList<>();
    private final List<long[]> emptyZones = new ArrayList<>();

    SearchRegion(int objectives) {
        zones.add(everywhere(objectives));
    }

    static long[] everywhere(int objectives) {
        long[] corner = new long[objectives];
        Arrays.fill(corner, UNLIMITED);
        return corner;
    }

    boolean isEmpty() {
        return zones.isEmpty();
    }

    /** Returns a zone that no other contains, but for the first objective. Its solve thus rules out the most. */
    long[] widest() {
        return Collections.max(zones, (a, b) -> Arrays.compare(a, 1, a.length, b, 1, b.length));
    }

    /** Notes that no point lies strictly below this corner. */
    void excludeBelow(long[] corner) {
        zones.removeIf(zone -> isAtMost(zone, corner));
        emptyZones.removeIf(zone -> isAtMost(zone, corner));
        emptyZones.add(corner);
    }

    /** Leaves out this point and all that it dominates. */
    void excludeFrom(long[] point) {
        List<long[]> split = zones.stream().filter(zone -> isBelow(point, zone)).toList();
        zones.removeIf(zone -> isBelow(point, zone));
        for (long[] zone : split) {
            for (int objective = 0; objective < point.length; objective++) {
                long[] part = zone.clone();
                part[objective] = point[objective];
                add(part);
            }
        }
    }

    static boolean isAtMost(long[] point, long[] other) {
        for (int objective = 0; objective < point.length; objective++) {
            if (point[objective] > other[objective]) {
                return false;
            }
        }
        return true;
    }

    static boolean isBelow(long[] point, long[] corner) {
        for (int objective = 0; objective < point.length; objective++) {
            if (point[objective] >= corner[objective]) {
                return false;
            }
        }
        return true;
    }

    private void add(long[] part) {
        if (!isInside(part, emptyZones) && !isInside(part, zones)) {
            zones.removeIf(zone -> isAtMost(zone, part));
            zones.add(part);
        }
    }

    private static boolean isInside(long[] part, List<long[]> others) {
        return others.stream().anyMatch(other -> isAtMost(part, other));
    }
}
