package org.foresolve.evaluate;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.foresolve.score.Series;
import org.foresolve.support.InputException;

/**
 * How one policy did.
 *
 * @param series one value per instance for each metric that applies
 * @param realised each objective's mean outcome, in the user's units and sense, of committing to one decision for the
 *     requested preference or, without one, for equal weights
 */
public record Scores(Map<Metric, double[]> series, double[] realised) {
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
        return new Scores(changed, realised);
    }

    Scores without(Metric metric) {
        Map<Metric, double[]> changed = new EnumMap<>(series);
        changed.remove(metric);
        return new Scores(changed, realised);
    }

    public double mean(Metric metric) {
        return Series.mean(series(metric));
    }
}
