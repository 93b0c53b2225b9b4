package org.foresolve.predict;

import java.util.Arrays;
import org.foresolve.data.Layout;
import org.foresolve.internal.math.Kernels;
import org.foresolve.internal.math.Products;

/** Adds up the gradients in the weights, given those in the outputs of a forward pass. */
final class BackwardPass {
    private final ForwardPass forward;
    private final Shape shape;
    private final TrainedLayer[] layers;
    private final float[][] outputGradients;

    /** For each row of the forward pass, the gradient in the network's outputs. */
    private final float[][] outputDeltas;

    /** The forward pass's rows whose outputs have a gradient. Where a decision is right, they have none. */
    private final int[] taught;

    /** {@code [layer][taught row]}: each layer's inputs. */
    private final float[][][] seen;

    /** {@code [layer][taught row]}: the gradient in each layer's outputs. */
    private final float[][][] deltas;

    BackwardPass(ForwardPass forward, TrainedLayer[] layers) {
        this.forward = forward;
        this.layers = layers;
        shape = forward.network.shape();
        taught = new int[forward.activations[0].length];
        seen = new float[layers.length][taught.length][];
        deltas = new float[layers.length][taught.length][];
        for (int layer = 0; layer < shape.hidden().length; layer++) {
            deltas[layer] = Kernels.newRows(taught.length, shape.outputs(layer));
        }
        outputDeltas = Kernels.newRows(taught.length, shape.outputs(layers.length - 1));
        outputGradients = shape.layout() == Layout.WIDE
                ? outputDeltas
                : new float[forward.slots][shape.heads() * shape.variables()];
    }

    float[] outputGradient(int slot) {
        return outputGradients[slot];
    }

    /** Adds the first slots' gradients. */
    void accumulate(int slots) {
        if (shape.layout() == Layout.LONG) {
            for (int slot = 0; slot < slots; slot++) {
                spreadGradient(slot);
            }
        }
        int count = findTaught(slots * forward.busyRows.length);
        forward.crew.share(count, shape.multiplicationsPerRow(), this::passDown);
        for (int layer = 0; layer < layers.length; layer++) {
            layers[layer].accumulate(seen[layer], deltas[layer], count);
        }
        for (int i = 0; i < count; i++) {
            for (int weightRow : forward.lookups[taught[i]]) {
                if (weightRow >= 0) {
                    layers[0].accumulateLookup(weightRow, deltas[0][i]);
                }
            }
        }
    }

    private void spreadGradient(int slot) {
        int[] rows = forward.busyRows;
        for (int head = 0; head < shape.heads(); head++) {
            for (int place = 0; place < rows.length; place++) {
                outputDeltas[slot * rows.length + place][head] =
                        outputGradients[slot][head * shape.variables() + rows[place]];
            }
        }
    }

    private int findTaught(int rows) {
        int count = 0;
        for (int at = 0; at < rows; at++) {
            if (hasGradient(outputDeltas[at])) {
                for (int layer = 0; layer < layers.length; layer++) {
                    seen[layer][count] = forward.activations[layer][at];
                }
                deltas[layers.length - 1][count] = outputDeltas[at];
                taught[count++] = at;
            }
        }
        return count;
    }

    private boolean hasGradient(float[] delta) {
        for (int output = shape.outputs(layers.length - 1) - 1; output >= 0; output--) {
            if (delta[output] != 0) {
                return true;
            }
        }
        return false;
    }

    private void passDown(Products products, int from, int to) {
        for (int first = from; first < to; first += Products.BLOCK) {
            for (int layer = layers.length - 1; layer > 0; layer--) {
                passDown(products, layer, first, Math.min(to, first + Products.BLOCK));
            }
        }
    }

    private void passDown(Products products, int layer, int from, int to) {
        float[][] below = deltas[layer - 1];
        int width = shape.inputs(layer);
        for (int i = from; i < to; i++) {
            Arrays.fill(below[i], 0);
        }
        products.add(below, from, to, width, deltas[layer], layers[layer].byOutput, shape.outputs(layer));
        for (int i = from; i < to; i++) {
            gate(below[i], seen[layer][i], width);
        }
    }

    // The quotient is 1 for a unit that fired and 0 for any other. Unlike a branch, it is vectorised.
    private static void gate(float[] gradient, float[] rectified, int width) {
        for (int i = 0; i < width; i++) {
            gradient[i] *= rectified[i] / (rectified[i] + Float.MIN_NORMAL);
        }
    }
}
