package org.foresolve.evaluate;

import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;

/**
 * What a model offered for an instance, beside what turned out best. Points are costs to minimise.
 *
 * @param instance the instance, with its true costs
 * @param regret the regret of the set of options
 * @param front the true front
 * @param offered the options' decisions
 * @param points what each of those achieved
 * @param reference where hypervolume is measured from; empty with one objective
 */
public record Hindsight(
        Instance instance, double regret, Front front, List<Decision> offered, double[][] points, double[] reference) {}
