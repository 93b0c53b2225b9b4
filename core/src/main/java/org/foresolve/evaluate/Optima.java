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

    private Optima(Optima relative, Optima unit) {
        preferences = relative.preferences;
        weighing = relative.weighing;
        values = relative.values;
        meanSizes = new double[preferences.size()];
        Arrays.setAll(meanSizes, p -> unit.meanSizes[p] == 0 ? 0 : relative.meanSizes[p]);
    }

    /** Returns whether every optimum of every preference is 0, so that regret is absolute. */
    boolean isAbsolute() {
        return absolutePreferences() == meanSizes.length;
    }

    /** Counts the preferences whose optima are all 0, as when taking nothing is best for one objective. */
    long absolutePreferences() {
        return Arrays.stream(meanSizes).filter(size -> size == 0).count();
    }

    /** Returns these optima, measuring regret absolutely for each preference where some others must. */
    Optima inUnitOf(Optima other) {
        return new Optima(this, other);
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
