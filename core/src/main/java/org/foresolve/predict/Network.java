package org.foresolve.predict;

import java.util.random.RandomGenerator;
import org.foresolve.data.Schema;
import org.foresolve.internal.math.PlainKernels;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Workers;

/** A linear or multi-layer network. Only its {@link Optimizer} ever changes one, and hands out copies. */
public final class Network {
    private final Shape shape;
    final float[][][] weights;

    Network(Shape shape) {
        this.shape = shape;
        this.weights = shape.newWeights();
    }

    /** Returns a network whose outputs are all 0, which is the average cost, with random hidden layers. */
    static Network untrained(Shape shape, RandomGenerator random) {
        Network network = new Network(shape);
        for (int layer = 0; layer < shape.hidden().length; layer++) {
            double bound = 1 / Math.sqrt(Math.max(1, shape.inputs(layer)));
            for (int row = 0; row <= shape.inputs(layer); row++) {
                for (int unit = 0; unit < shape.outputs(layer); unit++) {
                    network.weights[layer][row][unit] = (float) (bound * (2 * random.nextDouble() - 1));
                }
            }
        }
        return network;
    }

    /** Returns the network with these weights, in the order of {@link #weights()}. */
    public static Network of(Shape shape, float[] weights) {
        if (weights.length != shape.weightCount()) {
            throw new InputException(
                    "A network needs " + shape.weightCount() + " weights, not " + weights.length + ".");
        }
        Network network = new Network(shape);
        shape.unflatten(weights, network.weights);
        return network;
    }

    public Shape shape() {
        return shape;
    }

    /** Returns a copy of the weights, layer by layer and row by row. */
    public float[] weights() {
        return shape.flatten(weights);
    }

    /** Returns one instance's outputs as {@code [head * variables + variable]}. */
    public float[] predict(Inputs inputs, float... context) {
        return new ForwardPass(this, PlainKernels.INSTANCE, Workers.NONE, 1).run(inputs, context);
    }

    Fields toFields() {
        return new Fields()
                .put("context", shape.context())
                .put("hidden", shape.hidden())
                .put("heads", shape.heads())
                .put("weights", weights());
    }

    static Network from(Fields fields, Schema schema, Encoder encoder) {
        Shape shape =
                Shape.of(schema, encoder, fields.integer("context"), fields.ints("hidden"), fields.integer("heads"));
        return of(shape, fields.floats("weights"));
    }
}
