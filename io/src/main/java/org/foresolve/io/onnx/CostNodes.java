package org.foresolve.io.onnx;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.foresolve.decide.Policy;
import org.foresolve.predict.AverageEstimator;
import org.foresolve.predict.Blend;
import org.foresolve.predict.CostScale;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.ForecastEstimator;
import org.foresolve.predict.MeanEstimator;
import org.foresolve.predict.NetworkEstimator;
import org.foresolve.predict.Ranker;

/**
 * A model's predictions as nodes of a graph. Each is doubles of {@code [batch, variables]}, as costs to minimise.
 *
 * @param graph what the nodes are added to
 * @param features its inputs
 * @param policy what predicts
 */
record CostNodes(OnnxGraph graph, FeatureNodes features, Policy policy) {
    /** Returns each objective's estimates. */
    List<String> estimates(Estimator estimator) {
        if (estimator instanceof NetworkEstimator fitted) {
            List<String> heads = NetworkNodes.heads(graph, features, fitted.network());
            return byObjective(k -> unscaled(heads.get(k), fitted.scales().get(k)));
        }
        if (estimator instanceof MeanEstimator mean) {
            List<List<String>> members =
                    mean.members().stream().map(this::estimates).toList();
            return byObjective(
                    k -> meanOf(members.stream().map(member -> member.get(k)).toList()));
        }
        if (estimator instanceof ForecastEstimator forecasts) {
            return byObjective(k -> forecast(forecasts, k));
        }
        double[][] means = ((AverageEstimator) estimator).means();
        return byObjective(k -> features.forEachInstance(byVariable(means[k]), means[k].length));
    }

    /** Returns what {@link Ranker#rank} does. */
    String ranking(Ranker ranker, double[] preference) {
        List<String> heads =
                NetworkNodes.heads(graph, features, ranker.network(preference), ranker.context(preference));
        Blend blend = ranker.blend(preference, policy.weighing());
        // A blend is affine in the outputs, so its value at zero and its slopes are all of it.
        int variables = policy.schema().variables();
        float[] slopes = new float[heads.size() * variables];
        double[] offsets = new double[variables];
        blend.predict(new float[slopes.length], offsets);
        blend.pullBack(DoubleStream.generate(() -> 1).limit(variables).toArray(), 1, slopes);
        String sum = byVariable(offsets);
        for (int head = 0; head < heads.size(); head++) {
            float[] own = Arrays.copyOfRange(slopes, head * variables, (head + 1) * variables);
            sum = graph.apply(
                    "Add", sum, graph.apply("Mul", heads.get(head), graph.toDoubles(graph.floats(own, variables))));
        }
        return sum;
    }

    /** Turns values in an objective's own sense into costs to minimise, or back. */
    String orient(String values, int objective) {
        return policy.task().objectives().get(objective).maximized()
                ? graph.apply("Sub", graph.scalar(0), values)
                : values;
    }

    private String unscaled(String outputs, CostScale scale) {
        String spread = graph.apply("Mul", outputs, byVariable(scale.spreads()));
        String linked = graph.apply("Add", spread, byVariable(scale.centres()));
        String held = graph.apply("Clip", linked, graph.scalar(scale.lowest()), graph.scalar(scale.highest()));
        return scale.isLogarithmic() ? graph.apply("Mul", graph.apply("Exp", held), byVariable(scale.factors())) : held;
    }

    private String meanOf(List<String> values) {
        return graph.apply("Div", graph.apply("Sum", values.toArray(new String[0])), graph.scalar(values.size()));
    }

    private String forecast(ForecastEstimator forecasts, int objective) {
        String given = orient(features.numbersAt(forecasts.cells(objective)), objective);
        String means = byVariable(forecasts.average().means()[objective]);
        return graph.apply("Where", graph.apply("IsNaN", given), means, given);
    }

    private String byVariable(double[] values) {
        return graph.doubles(values, values.length);
    }

    private List<String> byObjective(IntFunction<String> value) {
        return IntStream.range(0, policy.schema().objectives()).mapToObj(value).toList();
    }
}
