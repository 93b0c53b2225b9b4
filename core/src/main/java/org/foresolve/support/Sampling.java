package org.foresolve.support;

import java.util.ArrayList;
import java.util.List;

/** Takes a few of many things, without chance. */
public final class Sampling {
    private Sampling() {}

    /** Returns at most so many evenly spread indices below a count, ascending. Two or more include both ends. */
    public static int[] evenly(int count, int most) {
        int[] indices = new int[Math.min(count, most)];
        for (int i = 1; i < indices.length; i++) {
            indices[i] = (int) ((long) i * (count - 1) / (indices.length - 1));
        }
        return indices;
    }

    /** Returns the things at those indices. */
    public static <T> List<T> evenly(List<T> things, int most) {
        List<T> taken = new ArrayList<>();
        for (int index : evenly(things.size(), most)) {
            taken.add(things.get(index));
        }
        return taken;
    }
}
