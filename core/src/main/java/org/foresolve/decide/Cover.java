package org.foresolve.decide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Chooses the candidates whose farthest reaches add up to most: greedily, then by swaps. */
final class Cover {
    private static final int MOST_SWAP_ROUNDS = 4;

    /** A swap must gain more than rounding could. */
    private static final double LEAST_GAIN = 1.0001;

    private final List<float[][]> candidates;
    private final List<Integer> chosen = new ArrayList<>();
    private final int rays;
    private final float[] gains;

    /** Takes the first candidates' reaches, as {@code [ray][scenario]}. */
    Cover(List<float[][]> reaches) {
        candidates = new ArrayList<>(reaches);
        rays = reaches.get(0).length;
        gains = new float[reaches.get(0)[0].length];
    }

    void add(float[][] reach) {
        candidates.add(reach);
    }

    float[][] reach(int candidate) {
        return candidates.get(candidate);
    }

    List<Integer> chosen() {
        return chosen;
    }

    /** Chooses up to a number of candidates, and fewer where more would add nothing. */
    void fill(int count) {
        float[][] covered = new float[rays][gains.length];
        // A candidate's gain only falls as others are chosen, so an old one bounds it (Minoux, 1978).
        double[] bounds = new double[candidates.size()];
        Arrays.fill(bounds, Double.POSITIVE_INFINITY);
        while (chosen.size() < count) {
            int best = 0;
            double most = 0;
            for (int candidate = 0; candidate < bounds.length; candidate++) {
                if (bounds[candidate] > most) {
                    bounds[candidate] = gain(candidate, covered);
                    best = bounds[candidate] > most ? candidate : best;
                    most = Math.max(most, bounds[candidate]);
                }
            }
            if (most == 0 && !chosen.isEmpty()) {
                return;
            }
            chosen.add(best);
            raise(covered, candidates.get(best));
        }
    }

    /** Swaps chosen candidates for better ones from a given one on, and returns whether any was better. */
    boolean swap(int firstCandidate) {
        int unchanged = 0;
        int tried = 0;
        for (; unchanged < chosen.size() && tried < MOST_SWAP_ROUNDS * chosen.size(); tried++) {
            int place = tried % chosen.size();
            float[][] rivals = rivals(place);
            double most = gain(chosen.get(place), rivals);
            unchanged++;
            for (int candidate = firstCandidate; candidate < candidates.size(); candidate++) {
                double gain = gain(candidate, rivals);
                if (gain > LEAST_GAIN * most) {
                    most = gain;
                    chosen.set(place, candidate);
                    unchanged = 1;
                }
            }
        }
        return chosen.stream().anyMatch(candidate -> candidate >= firstCandidate);
    }

    /** Returns the farthest reach of all that are chosen but one. */
    float[][] rivals(int place) {
        float[][] covered = new float[rays][gains.length];
        for (int other = 0; other < chosen.size(); other++) {
            if (other != place) {
                raise(covered, candidates.get(chosen.get(other)));
            }
        }
        return covered;
    }

    static void raise(float[][] covered, float[][] reach) {
        for (int ray = 0; ray < covered.length; ray++) {
            float[] farthest = covered[ray];
            float[] own = reach[ray];
            for (int scenario = 0; scenario < farthest.length; scenario++) {
                farthest[scenario] = Math.max(farthest[scenario], own[scenario]);
            }
        }
    }

    private double gain(int candidate, float[][] covered) {
        Arrays.fill(gains, 0);
        float[][] reach = candidates.get(candidate);
        for (int ray = 0; ray < rays; ray++) {
            addTwiceTheLead(gains, reach[ray], covered[ray]);
        }
        float sum = 0;
        for (float gain : gains) {
            sum += gain;
        }
        return sum;
    }

    private static void addTwiceTheLead(float[] sum, float[] own, float[] rivals) {
        for (int i = 0; i < sum.length; i++) {
            float lead = own[i] - rivals[i];
            sum[i] += lead + Math.abs(lead);
        }
    }
}
