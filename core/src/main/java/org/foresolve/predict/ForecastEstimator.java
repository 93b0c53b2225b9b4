package org.foresolve.predict;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.task.Objective;

/** Takes the user's own forecasts as they are, and the historical mean where one is empty. */
public final class ForecastEstimator implements Estimator {
    private final AverageEstimator average;
    private final List<Objective> objectives;
    private final int[][] cells;

    public ForecastEstimator(Schema schema, AverageEstimator average) {
        if (schema.forecasts().size() != schema.objectives()) {
            throw new InputException("Your own forecasts need a column for each objective. Name them in the problem"
                    + " file, as in data.forecasts: {"
                    + schema.task().objectiveNames().get(0) + ": COLUMN}.");
        }
        this.average = average;
        objectives = schema.task().objectives();
        Map<String, Integer> features = new HashMap<>();
        for (Feature feature : schema.numeric()) {
            features.put(feature.name(), features.size());
        }
        cells = new int[schema.objectives()][schema.variables()];
        boolean wide = schema.layout() == Layout.WIDE;
        List<String> variables = schema.task().problem().variables();
        for (int objective = 0; objective < cells.length; objective++) {
            String column = schema.forecasts().get(objective);
            for (int variable = 0; variable < variables.size(); variable++) {
                String name = wide ? column + "[" + variables.get(variable) + "]" : column;
                Integer feature = features.get(name);
                if (feature == null) {
                    throw Names.unknown("forecast column", name, new TreeSet<>(features.keySet()));
                }
                cells[objective][variable] = (wide ? 0 : variable * features.size()) + feature;
            }
        }
    }

    /** Returns what stands in for an empty forecast. */
    public AverageEstimator average() {
        return average;
    }

    /** Returns where each variable's forecast is among an instance's numbers. */
    public int[] cells(int objective) {
        return cells[objective].clone();
    }

    @Override
    public double[][] estimate(Instance instance, Inputs inputs) {
        double[][] estimate = average.estimate(instance, inputs);
        for (int objective = 0; objective < cells.length; objective++) {
            for (int variable = 0; variable < cells[objective].length; variable++) {
                double forecast = instance.numbers()[cells[objective][variable]];
                if (!Double.isNaN(forecast)) {
                    estimate[objective][variable] = objectives.get(objective).orient(forecast);
                }
            }
        }
        return estimate;
    }

    @Override
    public Fields toFields() {
        return average.toFields().put("kind", "forecast");
    }
}
