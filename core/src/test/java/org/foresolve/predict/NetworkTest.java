package org.foresolve.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.foresolve.data.Dataset;
import org.foresolve.data.Feature;
import org.foresolve.data.Instance;
import org.foresolve.data.InstanceFactory;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.internal.math.PlainKernels;
import org.foresolve.problem.select.Select;
import org.foresolve.support.Workers;
import org.foresolve.task.Objective;
import org.foresolve.task.Task;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkTest {
    private static final List<Feature> FEATURES =
            List.of(Feature.number("a"), Feature.number("b"), Feature.category("kind"));
    private static final Task TASK = Task.of(new Select(List.of("p", "q", "r"), 1), Objective.min("cost"));

    @ParameterizedTest
    @CsvSource({"WIDE,0", "WIDE,1", "WIDE,2", "LONG,0", "LONG,2"})
    void gradientsEqualFiniteDifferences(Layout layout, int hiddenLayers) {
        Random random = new Random(7);
        Schema schema = Schema.of(TASK, layout, FEATURES);
        List<Instance> instances = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            String[] kinds = random.ints(schema.rows(), 0, 3)
                    .mapToObj(kind -> "k" + kind)
                    .toArray(String[]::new);
            instances.add(new InstanceFactory(schema)
                    .create("" + i, random.doubles(2L * schema.rows()).toArray(), kinds));
        }
        Encoder encoder = Encoder.fit(schema, instances);
        List<Inputs> inputs = instances.stream().map(encoder::encode).toList();
        Shape shape = Shape.of(schema, encoder, 1, Arrays.copyOf(new int[] {7, 5}, hiddenLayers), 2);
        float[] weights = new float[(int) shape.weightCount()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) (0.5 * random.nextGaussian());
        }
        Optimizer optimizer = new Optimizer(shape, PlainKernels.INSTANCE, Workers.NONE, inputs.size(), random);
        optimizer.restore(optimizer.state().put("weights", weights));
        for (int slot = 0; slot < inputs.size(); slot++) {
            optimizer.forward().load(slot, inputs.get(slot), new float[] {0.3f});
        }
        optimizer.forward().run(inputs.size());
        for (int slot = 0; slot < inputs.size(); slot++) {
            float[] outputs = optimizer.forward().outputs(slot);
            System.arraycopy(outputs, 0, optimizer.outputGradient(slot), 0, 6);
        }
        optimizer.accumulate(inputs.size());

        float[] gradients = optimizer.weightGradients();
        for (int i = 0; i < weights.length; i++) {
            double slope =
                    (halfSquares(shape, weights, i, 1e-3f, inputs) - halfSquares(shape, weights, i, -1e-3f, inputs))
                            / 2e-3;
            assertThat((double) gradients[i]).as("weight " + i).isCloseTo(slope, within(0.03 + 0.01 * Math.abs(slope)));
        }
    }

    @Test
    void keepsEpochSecondsAMinuteApartDistinct() {
        double[][] features = {{1.7e9}, {1.7e9 + 60}, {1.7e9 + 120}};
        Dataset data = Dataset.of(TASK, features, new double[3][1][3]);
        Encoder encoder = Encoder.fit(data.schema(), data.instances());

        assertThat(encoder.encode(data.get(1)).dense()).containsExactly(0);
        assertThat(encoder.encode(data.get(2)).dense()[0]).isCloseTo((float) Math.sqrt(1.5), within(1e-6f));
    }

    private static double halfSquares(Shape shape, float[] weights, int moved, float step, List<Inputs> inputs) {
        float[] changed = weights.clone();
        changed[moved] += step;
        double sum = 0;
        for (Inputs instance : inputs) {
            float[] outputs = Network.of(shape, changed).predict(instance, 0.3f);
            for (int i = 0; i < 6; i++) {
                sum += 0.5 * outputs[i] * outputs[i];
            }
        }
        return sum;
    }
}
