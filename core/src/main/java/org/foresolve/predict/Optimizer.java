package org.foresolve.predict;

import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.foresolve.internal.math.Kernels;
import org.foresolve.support.Fields;
import org.foresolve.support.Workers;

/**
 * A network in training, with Adam, decoupled weight decay (Loshchilov and Hutter, 2019) and a running average
 * of its weights, which removes most of the noise of the last steps.
 */
public final class Optimizer {
    private final Shape shape;
    private final ForwardPass forward;
    private final BackwardPass backward;
    private final ForwardPass averaged;
    private final TrainedLayer[] layers;
    private int steps;

    /** Starts an untrained network with room for a number of instances at once. */
    public Optimizer(Shape shape, Kernels kernels, Workers workers, int slots, RandomGenerator random) {
        this.shape = shape;
        forward = new ForwardPass(Network.untrained(shape, random), kernels, workers, slots);
        layers = new TrainedLayer[shape.layers()];
        for (int layer = 0; layer < layers.length; layer++) {
            layers[layer] =
                    new TrainedLayer(shape, layer, forward.network.weights[layer], forward.crew, slots * shape.rows());
        }
        backward = new BackwardPass(forward, layers);
        averaged = new ForwardPass(Network.of(shape, forward.network.weights()), kernels, workers, 1);
    }

    /** Returns the pass over the current weights. */
    public ForwardPass forward() {
        return forward;
    }

    /** Returns a pass with one slot over the averaged weights. */
    public ForwardPass averaged() {
        return averaged;
    }

    /** Returns where to write the loss's gradient in a slot's outputs. */
    public float[] outputGradient(int slot) {
        return backward.outputGradient(slot);
    }

    /** Adds the first slots' gradients to those of the next step. */
    public void accumulate(int slots) {
        backward.accumulate(slots);
    }

    public void step(double rate, double weightDecay) {
        float correctedRate = Adam.correctedRate(rate, ++steps);
        for (TrainedLayer layer : layers) {
            layer.step(correctedRate, (float) (1 - rate * weightDecay));
        }
    }

    /** Moves the averaged weights a share of the way to the current ones, and returns whether all are finite. */
    public boolean average(float share) {
        boolean finite = true;
        for (int layer = 0; layer < shape.layers(); layer++) {
            float[][] current = forward.network.weights[layer];
            for (int row = 0; row < current.length; row++) {
                finite &= average(averaged.network.weights[layer][row], current[row], share);
            }
        }
        return finite;
    }

    /** Returns a copy of the averaged weights. */
    public float[] snapshot() {
        return averaged.network.weights();
    }

    /** Returns all that is needed to go on later from between two steps. */
    public Fields state() {
        return new Fields()
                .put("weights", forward.network.weights())
                .put("averaged", snapshot())
                .put("steps", steps)
                .putEach("layers", List.of(layers), TrainedLayer::state);
    }

    public void restore(Fields state) {
        shape.unflatten(state.floats("weights"), forward.network.weights);
        shape.unflatten(state.floats("averaged"), averaged.network.weights);
        steps = state.integer("steps");
        List<Fields> ofLayers = state.each("layers", Function.identity());
        for (int layer = 0; layer < layers.length; layer++) {
            layers[layer].restore(ofLayers.get(layer));
        }
    }

    float[] weightGradients() {
        float[][][] gradients = shape.newWeights();
        for (int layer = 0; layer < layers.length; layer++) {
            layers[layer].copyGradients(gradients[layer]);
        }
        return shape.flatten(gradients);
    }

    // One mean that is not finite spoils the sum.
    private static boolean average(float[] means, float[] current, float share) {
        float sum = 0;
        for (int i = 0; i < means.length; i++) {
            means[i] += share * (current[i] - means[i]);
            sum += means[i];
        }
        return Float.isFinite(sum);
    }
}
