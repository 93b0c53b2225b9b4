package org.foresolve.pareto;

/**
 * Hypervolume in three dimensions, by a sweep along the first axis (Beume, Fonseca, López-Ibáñez, Paquete and
 * Vahrenhold, 2009). In the other two, the points passed so far form a staircase, whose area each new point extends.
 *
 * <p>Steps are numbered from left to right beforehand, so a linked list and a bit set replace the paper's search tree.
 */
final class Staircase {
    private final double[] lefts;
    private final double[] heights;
    private final int[] next;
    private final long[] steps;
    // One bit for each word of steps that is not zero.
    private final long[] words;

    /** Step 0 is the reference's height, and the last step is its right edge. */
    private Staircase(double[] lefts, double ceiling) {
        this.lefts = lefts;
        this.heights = new double[lefts.length];
        this.next = new int[lefts.length];
        this.steps = new long[(lefts.length >> 6) + 1];
        this.words = new long[(steps.length >> 6) + 1];
        heights[lefts.length - 1] = Double.NEGATIVE_INFINITY;
        put(0, ceiling, lefts.length - 1);
    }

    /** Takes the indexes of the points that dominate the reference, and reorders them. */
    static double volume(double[][] points, int[] order, int count, double[] reference) {
        double[] firsts = KeySort.byAxis(points, 0, order, count);
        double[] lefts = new double[count + 2];
        double[] heights = new double[count];
        for (int i = 0; i < count; i++) {
            lefts[i] = points[order[i]][1];
            heights[i] = points[order[i]][2];
        }
        int[] byLeft = KeySort.indexes(count);
        KeySort.sort(lefts, byLeft, count);
        System.arraycopy(lefts, 0, lefts, 1, count);
        lefts[count + 1] = reference[1];
        int[] stepOf = new int[count];
        for (int rank = 0; rank < count; rank++) {
            stepOf[byLeft[rank]] = rank + 1;
        }
        Staircase staircase = new Staircase(lefts, reference[2]);
        double volume = 0;
        for (int i = 0; i < count; i++) {
            volume += (reference[0] - firsts[i]) * staircase.add(stepOf[i], heights[i]);
        }
        return volume;
    }

    /** Returns the area that the step adds. */
    private double add(int step, double height) {
        int before = before(step);
        if (heights[before] <= height) {
            return 0;
        }
        int after = next[before];
        double area = (lefts[after] - lefts[step]) * (heights[before] - height);
        for (; heights[after] >= height && next[after] > 0; after = next[after]) {
            area += (lefts[next[after]] - lefts[after]) * (heights[after] - height);
            remove(after);
        }
        next[before] = step;
        put(step, height, after);
        return area;
    }

    private int before(int step) {
        int word = step >> 6;
        long bits = steps[word] & ((1L << step) - 1);
        if (bits == 0) {
            int group = word >> 6;
            bits = words[group] & ((1L << word) - 1);
            while (bits == 0) {
                bits = words[--group];
            }
            word = highest(group, bits);
            bits = steps[word];
        }
        return highest(word, bits);
    }

    private void put(int step, double height, int after) {
        heights[step] = height;
        next[step] = after;
        steps[step >> 6] |= 1L << step;
        words[step >> 12] |= 1L << (step >> 6);
    }

    private void remove(int step) {
        steps[step >> 6] &= ~(1L << step);
        if (steps[step >> 6] == 0) {
            words[step >> 12] &= ~(1L << (step >> 6));
        }
    }

    private static int highest(int word, long bits) {
        return (word << 6) + 63 - Long.numberOfLeadingZeros(bits);
    }
}
