package org.foresolve.predict;

import java.util.random.RandomGenerator;
import org.foresolve.internal.math.Kernels;
import org.foresolve.support.Fields;

/**
 * A network in training, with Adam (Kingma and Ba, 2015), decoupled weight decay (Loshchilov and Hutter, 2019) and a
 * running average of its weights, which removes most of the noise of the last steps. It allocates nothing in a step.
 */
public final class Optimizer {
    private final Shape shape;
    private final ForwardPass forward;
    private final BackwardPass backward;
    private final ForwardPass averaged;
    private final float[][][] first;
    private final float[][][] second;
    private double firstDecayed = 1;
    private double secondDecayed = 1;

    /** Starts an untrained network with room for a number of instances at once. */
    public Optimizer(Shape shape, Kernels kernels, int slots, RandomGenerator random) {
        this.shape = shape;
        forward = new ForwardPass(Network.untrained(shape, random), kernels, slots);
        backward = new BackwardPass(forward);
        averaged = new ForwardPass(Network.of(shape, forward.network.weights()), kernels, 1);
        first = shape.newWeights();
        second = shape.newWeights();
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
        firstDecayed *= Kernels.FIRST_MOMENT_DECAY;
        secondDecayed *= Kernels.SECOND_MOMENT_DECAY;
        float correctedRate = (float) (rate * Math.sqrt(1 - secondDecayed) / (1 - firstDecayed));
        float kept = (float) (1 - rate * weightDecay);
        for (int layer = 0; layer < shape.layers(); layer++) {
            float[][] weights = forward.network.weights[layer];
            float[][] gradients = backward.gradients[layer];
            int width = shape.outputs(layer);
            for (int row = 0; row < weights.length; row++) {
                forward.kernels.adam(
                        weights[row],
                        gradients[row],
                        first[layer][row],
                        second[layer][row],
                        width,
                        correctedRate,
                        kept);
            }
        }
    }

    /** Moves the averaged weights a share of the way to the current ones, and returns whether all are finite. */
    public boolean average(float share) {
        boolean finite = true;
        for (int layer = 0; layer < shape.layers(); layer++) {
            for (int row = 0; row < first[layer].length; row++) {
                float[] current = forward.network.weights[layer][row];
                float[] mean = averaged.network.weights[layer][row];
                for (int i = 0; i < mean.length; i++) {
                    mean[i] += share * (current[i] - mean[i]);
                    finite &= Float.isFinite(mean[i]);
                }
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
                .put("first", shape.flatten(first))
                .put("second", shape.flatten(second))
                .put("decayed", firstDecayed, secondDecayed);
    }

    public void restore(Fields state) {
        shape.unflatten(state.floats("weights"), forward.network.weights);
        shape.unflatten(state.floats("averaged"), averaged.network.weights);
        shape.unflatten(state.floats("first"), first);
        shape.unflatten(state.floats("second"), second);
        firstDecayed = state.doubles("decayed")[0];
        secondDecayed = state.doubles("decayed")[1];
    }

    float[] weightGradients() {
        return shape.flatten(backward.gradients);
    }
}
