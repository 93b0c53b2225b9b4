package org.foresolve.evaluate;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.foresolve.score.Series;
import org.foresolve.support.Figures;
import org.foresolve.support.InputException;

/**
 * How one policy did.
 *
 * @param series one value per instance for each metric that applies
 * @param realised each objective's mean outcome, in the user's units and sense, of committing to one decision for the
 *     requested preference or, without one, for equal weights
 * @param absolute the regrets that are in the objective's own unit, as every optimum is 0
 */
public record Scores(Map<Metric, double[]> series, double[] realised, Set<Metric> absolute) {
    public Set<Metric> metrics() {
        return series.keySet();
    }

    public double[] series(Metric metric) {
        double[] values = series.get(metric);
        if (values == null) {
            throw new InputException("The " + metric.label() + " does not apply here.");
        }
        return values;
    }

    Scores with(Metric metric, double[] values) {
        Map<Metric, double[]> changed = new EnumMap<>(series);
        changed.put(metric, values);
        return new Scores(changed, realised, absolute);
    }

    Scores without(Metric metric) {
        Map<Metric, double[]> changed = new EnumMap<>(series);
        changed.remove(metric);
        return new Scores(changed, realised, absolute);
    }

    public double mean(Metric metric) {
        return Series.mean(series(metric));
    }

    /** Returns a metric's mean as people read it; a dash if it does not apply. */
    public String words(Metric metric) {
        return words(metric, series.containsKey(metric) ? mean(metric) : Double.NaN);
    }

    /** Returns a value of a metric as people read it. */
    public String words(Metric metric, double value) {
        return absolute.contains(metric) ? Figures.rounded(value, 4) : Figures.percent(value);
    }
}
