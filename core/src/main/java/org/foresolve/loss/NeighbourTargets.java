package org.foresolve.loss;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.foresolve.pareto.Decision;
import org.foresolve.support.InputException;
import org.foresolve.support.Workers;

/**
 * Labels smoothed over the instances with the most similar features (Schutte, Postek and Yorke-Smith, IJCAI 2024),
 * which keeps a loss from chasing the noise in each instance's costs.
 *
 * <p>An instance's costs are blended with each neighbour's in turn. The label is the mean of the blends, and the
 * decision to aim for is the mean of the blends' own targets.
 */
public final class NeighbourTargets {
    private final List<double[][]> costs;
    private final List<int[]> neighbours;
    private final double selfWeight;

    /**
     * Finds the neighbours.
     *
     * @param features per instance, already scaled: distances are taken as they stand
     * @param costs per instance, by objective and variable
     * @param count how many neighbours each instance has
     * @param selfWeight the share of an instance's own costs in each blend
     */
    public NeighbourTargets(
            List<float[]> features, List<double[][]> costs, int count, double selfWeight, Workers workers) {
        if (count < 1 || count >= costs.size()) {
            throw new InputException("The number of neighbours must be at least 1 and less than the " + costs.size()
                    + " training instances, but is " + count + ".");
        }
        if (!(selfWeight >= 0 && selfWeight <= 1)) {
            throw new InputException(
                    "The weight of an instance's own costs must be from 0 to 1, but is " + selfWeight + ".");
        }
        this.costs = costs;
        this.selfWeight = selfWeight;
        KdTree tree = new KdTree(features);
        neighbours = workers.map(costs.size(), instance -> tree.nearest(instance, count));
    }

    /** Returns the other instances that lie nearest to one, the nearest first. */
    public int[] neighbours(int instance) {
        return neighbours.get(instance).clone();
    }

    /** Returns an instance's costs blended with each of its neighbours', by objective and variable. */
    public List<double[][]> blends(int instance) {
        List<double[][]> blends = new ArrayList<>();
        for (int neighbour : neighbours.get(instance)) {
            blends.add(blend(instance, neighbour));
        }
        return blends;
    }

    /** Returns the mean of the blends. */
    public double[][] costs(int instance) {
        return blend(instance, neighbours.get(instance));
    }

    /** Returns the mean of the decisions that a rule, such as a solver or a pick from the front, takes for the blends. */
    public double[] decision(int instance, Function<double[][], Decision> rule) {
        List<double[][]> blends = blends(instance);
        double[] mean = new double[blends.get(0)[0].length];
        for (double[][] blend : blends) {
            Decision decision = rule.apply(blend);
            for (int entry = 0; entry < decision.size(); entry++) {
                mean[decision.variable(entry)] += decision.value(entry);
            }
        }
        Arrays.setAll(mean, variable -> mean[variable] / blends.size());
        return mean;
    }

    private double[][] blend(int instance, int... others) {
        double[][] own = costs.get(instance);
        double[][] blend = new double[own.length][own[0].length];
        for (int objective = 0; objective < own.length; objective++) {
            Vectors.add(blend[objective], selfWeight, own[objective]);
            for (int other : others) {
                Vectors.add(blend[objective], (1 - selfWeight) / others.length, costs.get(other)[objective]);
            }
        }
        return blend;
    }
}
