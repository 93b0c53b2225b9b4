package org.foresolve.decide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.score.ReferencePoint;

/**
 * How far decisions reach along the rays of one instance's scenarios. Summed over the rays, the farthest reach of a set
 * is its share of each scenario's hypervolume or, with one objective, how little the best of it costs.
 */
final class Reach {
    private final Rays rays;
    private final int objectives;
    private final int scenarios;

    /** {@code [objective][scenario]}: the reference point. */
    private final double[][] references;

    /** {@code [objective][scenario]}: one over the distance from there to the ideal point. */
    private final double[][] scales;

    /** What makes each scenario's whole volume 1. */
    private final float[] shares;

    private final List<float[][]> first = new ArrayList<>();

    /** Takes each scenario's front to be that of the given prospects. */
    Reach(Rays rays, List<Prospect> prospects, ReferencePoint reference, int scenarios) {
        this.rays = rays;
        this.scenarios = scenarios;
        objectives = prospects.get(0).expected().length;
        references = new double[objectives][scenarios];
        scales = new double[objectives][scenarios];
        shares = new float[scenarios];
        Arrays.fill(shares, 1);
        Prospect[][] leaders = new Prospect[objectives][];
        for (int objective = 0; objective < objectives; objective++) {
            leaders[objective] = leaders(prospects, objective);
        }
        if (objectives == 1) {
            placeAboveAll(prospects, leaders[0]);
        } else {
            placeByNadirs(leaders, reference);
        }
        for (Prospect prospect : prospects) {
            first.add(of(prospect));
        }
        if (objectives > 1) {
            equalise();
        }
    }

    /** Returns the reach of each prospect that it was made with. */
    List<float[][]> ofFirst() {
        return first;
    }

    /** Returns {@code [ray][scenario]}. */
    float[][] of(Prospect prospect) {
        float[][] gains = gains(prospect);
        float[][] reach = new float[rays.count()][scenarios];
        float[] length = new float[scenarios];
        for (int ray = 0; ray < reach.length; ray++) {
            Arrays.fill(length, Float.MAX_VALUE);
            System.arraycopy(rays.weights[ray], 0, reach[ray], 0, scenarios);
            for (int objective = 0; objective < objectives; objective++) {
                shorten(length, gains[objective], rays.steepness[ray][objective]);
            }
            for (int objective = 0; objective < objectives; objective++) {
                multiply(reach[ray], length);
            }
            multiply(reach[ray], shares);
        }
        return reach;
    }

    /**
     * Returns, as {@code [objective][scenario]}, how much a prospect's reach would grow with each saving, along the rays
     * where it passes that of its rivals.
     */
    double[][] slopes(Prospect prospect, float[][] reach, float[][] rivals) {
        float[][] gains = gains(prospect);
        double[][] slopes = new double[objectives][scenarios];
        for (int ray = 0; ray < reach.length; ray++) {
            float[][] steepness = rays.steepness[ray];
            for (int scenario = 0; scenario < scenarios; scenario++) {
                if (reach[ray][scenario] > rivals[ray][scenario]) {
                    int binding = 0;
                    for (int objective = 1; objective < objectives; objective++) {
                        if (gains[objective][scenario] * steepness[objective][scenario]
                                < gains[binding][scenario] * steepness[binding][scenario]) {
                            binding = objective;
                        }
                    }
                    slopes[binding][scenario] +=
                            reach[ray][scenario] / gains[binding][scenario] * scales[binding][scenario];
                }
            }
        }
        return slopes;
    }

    private float[][] gains(Prospect prospect) {
        float[][] gains = new float[objectives][scenarios];
        for (int objective = 0; objective < objectives; objective++) {
            for (int scenario = 0; scenario < scenarios; scenario++) {
                double gain = references[objective][scenario] - prospect.cost(objective, scenario);
                gains[objective][scenario] = gain > 0 ? (float) (gain * scales[objective][scenario]) : 0;
            }
        }
        return gains;
    }

    private Prospect[] leaders(List<Prospect> prospects, int objective) {
        Prospect[] leaders = new Prospect[scenarios];
        double[] least = new double[scenarios];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        for (Prospect prospect : prospects) {
            for (int scenario = 0; scenario < scenarios; scenario++) {
                double cost = prospect.cost(objective, scenario);
                if (!(cost >= least[scenario])) {
                    least[scenario] = cost;
                    leaders[scenario] = prospect;
                }
            }
        }
        return leaders;
    }

    private void placeByNadirs(Prospect[][] leaders, ReferencePoint reference) {
        for (int objective = 0; objective < objectives; objective++) {
            for (int scenario = 0; scenario < scenarios; scenario++) {
                double nadir = Double.NEGATIVE_INFINITY;
                for (Prospect[] ofObjective : leaders) {
                    nadir = Math.max(nadir, ofObjective[scenario].cost(objective, scenario));
                }
                references[objective][scenario] = reference.at(objective, nadir);
                double side = references[objective][scenario] - leaders[objective][scenario].cost(objective, scenario);
                scales[objective][scenario] = side > 0 ? 1 / side : 0;
            }
        }
    }

    // One scale for all scenarios, so that reach is a plain saving.
    private void placeAboveAll(List<Prospect> prospects, Prospect[] leaders) {
        double widest = Double.MIN_NORMAL;
        for (Prospect prospect : prospects) {
            for (int scenario = 0; scenario < scenarios; scenario++) {
                widest = Math.max(widest, prospect.cost(0, scenario) - leaders[scenario].cost(0, scenario));
            }
        }
        for (int scenario = 0; scenario < scenarios; scenario++) {
            references[0][scenario] = leaders[scenario].cost(0, scenario) + 2 * widest;
            scales[0][scenario] = 1 / widest;
        }
    }

    private void equalise() {
        float[][] farthest = new float[rays.count()][scenarios];
        for (float[][] reach : first) {
            Cover.raise(farthest, reach);
        }
        for (int scenario = 0; scenario < scenarios; scenario++) {
            float volume = 0;
            for (float[] ray : farthest) {
                volume += ray[scenario];
            }
            shares[scenario] = volume > 0 ? 1 / volume : 0;
        }
        for (float[][] reach : first) {
            for (float[] ray : reach) {
                multiply(ray, shares);
            }
        }
    }

    private static void shorten(float[] length, float[] gains, float[] steepness) {
        for (int i = 0; i < length.length; i++) {
            length[i] = Math.min(length[i], gains[i] * steepness[i]);
        }
    }

    private static void multiply(float[] values, float[] factors) {
        for (int i = 0; i < values.length; i++) {
            values[i] *= factors[i];
        }
    }
}
