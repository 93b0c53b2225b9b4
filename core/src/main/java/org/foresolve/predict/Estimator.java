package org.foresolve.predict;

import java.util.List;
import org.foresolve.data.Instance;
import org.foresolve.data.Schema;
import org.foresolve.support.Fields;
import org.foresolve.support.Names;

/** Estimates the costs themselves. Every number that a model shows comes from its estimator. Immutable. */
public sealed interface Estimator permits AverageEstimator, ForecastEstimator, NetworkEstimator, MeanEstimator {
    /** Returns new arrays of {@code [objective][variable]}. */
    double[][] estimate(Instance instance, Inputs inputs);

    Fields toFields();

    static Estimator from(Fields fields, Schema schema, Encoder encoder) {
        String kind = fields.text("kind");
        return switch (kind) {
            case "average" -> AverageEstimator.from(fields);
            case "forecast" -> new ForecastEstimator(schema, AverageEstimator.from(fields));
            case "network" ->
                new NetworkEstimator(
                        Network.from(fields.child("network"), schema, encoder), fields.each("scales", CostScale::from));
            case "mean" -> MeanEstimator.of(fields.each("members", member -> from(member, schema, encoder)));
            default ->
                throw Names.unknown("kind of estimator", kind, List.of("average", "forecast", "network", "mean"));
        };
    }
}
