package org.foresolve.io.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.InstanceFactory;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.decide.Policy;
import org.foresolve.model.Model;
import org.foresolve.predict.CostScale;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.ForecastEstimator;
import org.foresolve.predict.Inputs;
import org.foresolve.predict.MeanEstimator;
import org.foresolve.predict.Network;
import org.foresolve.predict.NetworkEstimator;
import org.foresolve.predict.Shape;
import org.foresolve.problem.select.Select;
import org.foresolve.support.Fields;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.foresolve.train.Predictor;
import org.foresolve.train.Settings;
import org.foresolve.train.Trainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs exported models in ONNX Runtime, and compares them with the models themselves. */
class OnnxFileTest {
    private static final OrtEnvironment RUNTIME = OrtEnvironment.getEnvironment();
    private static final List<String> VARIABLES = List.of("a", "b \"2\"", "ç");
    private static final Task TASK = Task.of(new Select(VARIABLES, 1), Objective.min("time"), Objective.max("gain"));
    private static final List<Feature> FEATURES = List.of(
            Feature.category("town"),
            Feature.number("epoch seconds"),
            new Feature("when", Feature.Kind.DATE),
            Feature.number("gappy"),
            Feature.category("crew"),
            Feature.number("constant"));

    @ParameterizedTest
    @CsvSource({
        "WIDE, average, MLP",
        "LONG, average, MLP",
        "WIDE, mse, LINEAR",
        "LONG, mse, LINEAR",
        "WIDE, mse, MLP",
        "LONG, mse, MLP",
        "WIDE, spo+, MLP",
        "LONG, pareto-spo, LINEAR",
        "WIDE, pareto-spo-conditioned, MLP",
        "LONG, pareto-spo-conditioned, MLP"
    })
    void predictsAsTheModelDoes(Layout layout, String method, Predictor predictor) throws OrtException {
        Settings settings = quick(method).withPredictor(predictor);
        Schema schema = Schema.of(TASK, layout, FEATURES);
        assertAgrees(
                new Trainer(predictor == Predictor.MLP ? settings.withHidden(7, 5) : settings).train(history(schema)));
    }

    @ParameterizedTest
    @EnumSource
    void averagesNetworksOnBothScales(Layout layout) throws OrtException {
        Dataset history = history(Schema.of(TASK, layout, FEATURES));
        Model model = new Trainer(quick("average")).train(history);
        List<Instance> past = history.instances();
        Shape shape = Shape.of(model.schema(), model.policy().encoder(), 0, new int[] {6}, 2);
        Random random = new Random(3);
        float[] weights = new float[(int) shape.weightCount()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) random.nextGaussian() / 3;
        }
        Network network = Network.of(shape, weights);
        Estimator mean = MeanEstimator.of(List.of(
                new NetworkEstimator(
                        network, List.of(CostScale.logarithmic(past, 0).orElseThrow(), CostScale.linear(past, 1))),
                new NetworkEstimator(
                        network,
                        List.of(
                                CostScale.linear(past, 0),
                                CostScale.logarithmic(past, 1).orElseThrow()))));
        assertAgrees(with(mean, model));
    }

    @ParameterizedTest
    @EnumSource
    void passesOnTheUsersForecasts(Layout layout) throws OrtException {
        List<Feature> features = new ArrayList<>();
        for (String forecast : List.of("gain guess", "time guess")) {
            for (String variable : layout == Layout.WIDE ? VARIABLES : List.of("")) {
                features.add(Feature.number(variable.isEmpty() ? forecast : forecast + "[" + variable + "]"));
            }
        }
        Schema schema = new Schema(TASK, layout, features, List.of("time guess", "gain guess"), new Fields());
        Model model = new Trainer(quick("average")).train(history(schema));
        assertAgrees(with(new ForecastEstimator(schema, model.average()), model));
    }

    @ParameterizedTest
    @ValueSource(strings = {"town", "constant", "shift"})
    void needsNoMoreThanOneFeature(String name) throws OrtException {
        Feature only = new Feature(
                name,
                Map.of("town", Feature.Kind.CATEGORY, "shift", Feature.Kind.DATE)
                        .getOrDefault(name, Feature.Kind.NUMBER));
        assertAgrees(new Trainer(quick("mse")).train(history(Schema.of(TASK, Layout.WIDE, List.of(only)))));
    }

    @Test
    void namesItsInputsOutputsAndVariables() throws OrtException {
        Schema schema = Schema.of(TASK, Layout.WIDE, List.of(Feature.number("time"), Feature.category("town")));
        Model model = new Trainer(quick("pareto-spo")).train(history(schema));
        try (OrtSession session = RUNTIME.createSession(OnnxFile.toBytes(model))) {
            assertThat(session.getInputNames()).containsExactly("time", "town");
            assertThat(session.getOutputNames()).containsExactly("time_", "gain", "ranking");
            assertThat(session.getMetadata().getCustomMetadata())
                    .containsEntry("variables", "[\"a\",\"b \\\"2\\\"\",\"ç\"]")
                    .containsEntry(
                            "objectives",
                            "[{\"name\":\"time\",\"sense\":\"min\"},{\"name\":\"gain\",\"sense\":\"max\"}]")
                    .containsKey("preferences");
        }
    }

    @Test
    void givesOneRowWithoutFeatures() throws OrtException {
        Model model = new Trainer(quick("average")).train(history(Schema.of(TASK, Layout.LONG, List.of())));
        try (OrtSession session = RUNTIME.createSession(OnnxFile.toBytes(model));
                OrtSession.Result result = session.run(Map.of())) {
            assertThat((double[][]) result.get(0).getValue())
                    .isDeepEqualTo(new double[][] {model.average().means()[0]});
        }
    }

    private static void assertAgrees(Model model) throws OrtException {
        Policy policy = model.policy();
        List<Instance> batch = instances(model.schema(), 20, true);
        try (OrtSession session = RUNTIME.createSession(OnnxFile.toBytes(model));
                OrtSession.Result result = session.run(inputs(model.schema(), batch))) {
            for (int i = 0; i < batch.size(); i++) {
                Inputs inputs = policy.encoder().encode(batch.get(i));
                double[][] costs = policy.estimator().estimate(batch.get(i), inputs);
                assertThat(((double[][]) result.get(0).getValue())[i]).containsExactly(costs[0], within(1e-4));
                assertThat(((double[][]) result.get(1).getValue())[i])
                        .containsExactly(
                                Arrays.stream(costs[1]).map(cost -> -cost).toArray(), within(1e-2));
                if (policy.ranker() != null) {
                    assertRanksAlike(
                            policy, inputs, ((double[][][]) result.get(2).getValue())[i]);
                }
            }
        }
    }

    private static void assertRanksAlike(Policy policy, Inputs inputs, double[][] rankings) {
        List<double[]> preferences = TASK.tradeoffs().preferences(2);
        assertThat(rankings.length).isEqualTo(preferences.size());
        for (int p = 0; p < rankings.length; p++) {
            assertThat(rankings[p])
                    .containsExactly(policy.ranker().rank(inputs, preferences.get(p), policy.weighing()), within(1e-4));
        }
    }

    private static Map<String, OnnxTensor> inputs(Schema schema, List<Instance> batch) throws OrtException {
        long[] shape =
                schema.layout() == Layout.WIDE ? new long[] {batch.size()} : new long[] {batch.size(), schema.rows()};
        double[] numbers = batch.stream()
                .flatMapToDouble(instance -> Arrays.stream(instance.numbers()))
                .toArray();
        String[] texts = batch.stream()
                .flatMap(instance -> Arrays.stream(instance.categories()))
                .toArray(String[]::new);
        Map<String, OnnxTensor> inputs = new HashMap<>();
        for (Feature feature : schema.features()) {
            boolean text = feature.kind() == Feature.Kind.CATEGORY;
            List<Feature> alike = text ? schema.categorical() : schema.numeric();
            IntStream cells = IntStream.range(0, batch.size() * schema.rows())
                    .map(row -> row * alike.size() + alike.indexOf(feature));
            inputs.put(
                    feature.name(),
                    text
                            ? OnnxTensor.createTensor(
                                    RUNTIME, cells.mapToObj(cell -> texts[cell]).toArray(String[]::new), shape)
                            : OnnxTensor.createTensor(
                                    RUNTIME,
                                    DoubleBuffer.wrap(cells.mapToDouble(cell -> numbers[cell])
                                            .toArray()),
                                    shape));
        }
        return inputs;
    }

    private static Model with(Estimator estimator, Model model) {
        return new Model(
                model.policy().with(estimator, model.policy().residuals()), model.average(), model.provenance());
    }

    private static Settings quick(String method) {
        Settings settings = Settings.defaults().withMethod(method);
        return settings.withEpochs(4).withValidation(0).withLearningRate(0.02);
    }

    private static Dataset history(Schema schema) {
        return new Dataset(schema, instances(schema, 60, false));
    }

    /** Strange instances also have unseen categories, dates before 1970 and numbers far out of range. */
    private static List<Instance> instances(Schema schema, int count, boolean strange) {
        Random random = new Random(count);
        List<Feature> numeric = schema.numeric();
        List<String> levels = strange ? List.of("Köln", "Oslo", "", "unseen") : List.of("Köln", "Oslo", "");
        List<Instance> instances = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double[] numbers = new double[schema.rows() * numeric.size()];
            Arrays.setAll(
                    numbers, cell -> number(numeric.get(cell % numeric.size()).name(), strange, random));
            String[] texts = new String[schema.rows() * schema.categorical().size()];
            Arrays.setAll(texts, cell -> levels.get(random.nextInt(levels.size())));
            double[] times = random.doubles(VARIABLES.size(), 1, 9).toArray();
            double[] gains = random.doubles(VARIABLES.size(), 100, 900).toArray();
            instances.add(new InstanceFactory(schema).create("i" + i, numbers, texts, times, gains));
        }
        return instances;
    }

    private static double number(String feature, boolean strange, Random random) {
        return switch (feature) {
            case "epoch seconds" -> 1.8e9 + random.nextInt(30);
            case "constant" -> 4;
            case "shift" -> 20_000 + random.nextInt(40) / 2.0 + 0.25;
            case "when" -> random.nextInt(6) == 0 ? Double.NaN : random.nextDouble(strange ? -20_000 : 19_000, 21_000);
            default -> random.nextInt(4) == 0 ? Double.NaN : random.nextGaussian() * (strange ? 20 : 1);
        };
    }
}
