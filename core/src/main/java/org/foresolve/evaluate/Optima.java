package org.foresolve.evaluate;

import java.util.Arrays;
import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Decision;
import org.foresolve.robust.Uncertainty;
import org.foresolve.solve.Oracle;
import org.foresolve.support.Workers;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/** The best weighted sums of some instances, against which single decisions are measured. Immutable. */
final class Optima {
    private final List<double[]> preferences;
    private final Weighing weighing;
    private final List<double[]> values;
    private final double[] meanSizes;

    Optima(
            List<Instance> instances,
            List<double[]> preferences,
            Weighing weighing,
            @Nullable Uncertainty uncertainty,
            Workers workers) {
        this.preferences = preferences;
        this.weighing = weighing;
        values = workers.map(
                instances.size(), () -> Oracle.of(uncertainty), (oracle, i) -> find(oracle, instances.get(i)));
        meanSizes = new double[preferences.size()];
        for (double[] optima : values) {
            for (int p = 0; p < optima.length; p++) {
                meanSizes[p] += Math.abs(optima[p]) / instances.size();
            }
        }
    }

    private Optima(Optima relative) {
        preferences = relative.preferences;
        weighing = relative.weighing;
        values = relative.values;
        meanSizes = new double[preferences.size()];
    }

    /** Returns whether every optimum of some preference is 0, so that its regret is absolute. */
    boolean isAbsolute() {
        return Arrays.stream(meanSizes).anyMatch(size -> size == 0);
    }

    /** Returns these optima, measuring regret absolutely if some others must. */
    Optima inUnitOf(Optima other) {
        return other.isAbsolute() ? new Optima(this) : this;
    }

    /** Returns the normalised regret of one decision for each preference. */
    double regret(int index, Instance instance, List<Decision> decisions, Oracle oracle) {
        double sum = 0;
        for (int p = 0; p < meanSizes.length; p++) {
            double[] point = oracle.point(instance.problem(), instance.costs(), decisions.get(p));
            sum += normalised(p, excess(index, p, point));
        }
        return sum;
    }

    /** Returns by how much a point's weighted sum passes an instance's optimum. */
    double excess(int index, int preference, double[] point) {
        return Math.max(0, weighing.value(preferences.get(preference), point) - values.get(index)[preference]);
    }

    /** Returns what an amount of one preference's weighted sum adds to the mean normalised regret. */
    double normalised(int preference, double amount) {
        return amount / (meanSizes[preference] > 0 ? meanSizes[preference] : 1) / meanSizes.length;
    }

    private double[] find(Oracle oracle, Instance instance) {
        double[] optima = new double[preferences.size()];
        for (int p = 0; p < optima.length; p++) {
            Decision best = oracle.optimum(instance.problem(), instance.costs(), weighing.weights(preferences.get(p)));
            optima[p] = weighing.value(preferences.get(p), oracle.point(instance.problem(), instance.costs(), best));
        }
        return optima;
    }
}
