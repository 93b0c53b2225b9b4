package org.foresolve.predict;

import org.foresolve.data.Layout;
import org.foresolve.internal.math.Combination;
import org.foresolve.internal.math.Kernels;

/** Runs a network on instances, each in a slot that remembers what the backward pass needs. For one thread. */
public final class ForwardPass {
    final Network network;
    final Kernels kernels;
    /** {@code [layer][row]}: each layer's inputs, and last the network's outputs. */
    final float[][][] activations;

    final Inputs[] inputs;

    private final Shape shape;
    private final int rows;
    private final int[] busyRows;
    private final float[][] outputs;
    private final Combination terms;

    ForwardPass(Network network, Kernels kernels, int slots) {
        this.network = network;
        this.kernels = kernels;
        shape = network.shape();
        rows = shape.rows();
        busyRows = new int[rows - shape.idleRows().cardinality()];
        for (int i = 0, row = -1; i < busyRows.length; i++) {
            row = shape.idleRows().nextClearBit(row + 1);
            busyRows[i] = row;
        }
        inputs = new Inputs[slots];
        activations = new float[shape.layers() + 1][][];
        activations[0] = Kernels.newRows(slots * rows, shape.inputs(0));
        int mostTerms = 0;
        for (int layer = 0; layer < shape.layers(); layer++) {
            activations[layer + 1] = Kernels.newRows(slots * rows, shape.outputs(layer));
            mostTerms = Math.max(mostTerms, shape.inputs(layer) + shape.levels() + 1);
        }
        outputs = shape.layout() == Layout.WIDE
                ? activations[shape.layers()]
                : new float[slots][shape.heads() * shape.variables()];
        terms = new Combination(kernels, mostTerms);
    }

    /** Returns the outputs as {@code [head * variables + variable]}, in an array that belongs to the slot. */
    public float[] run(int slot, Inputs instance, float[] context) {
        inputs[slot] = instance;
        for (int row : busyRows) {
            int at = slot * rows + row;
            System.arraycopy(instance.dense(), row * shape.dense(), activations[0][at], 0, shape.dense());
            System.arraycopy(context, 0, activations[0][at], shape.dense(), shape.context());
            addLookups(instance.levels(), row);
            for (int layer = 0; layer < shape.layers(); layer++) {
                runLayer(layer, at);
            }
            if (shape.layout() == Layout.LONG) {
                for (int head = 0; head < shape.heads(); head++) {
                    outputs[slot][head * rows + row] = activations[shape.layers()][at][head];
                }
            }
        }
        return outputs[slot];
    }

    private void addLookups(int[] levels, int row) {
        int perRow = levels.length / rows;
        for (int cell = row * perRow; cell < (row + 1) * perRow; cell++) {
            if (levels[cell] >= 0) {
                terms.add(shape.levelRow(levels[cell]), 1);
            }
        }
        if (shape.layout() == Layout.LONG) {
            terms.add(shape.variableRow(row), 1);
        }
    }

    private void runLayer(int layer, int at) {
        float[][] weights = network.weights[layer];
        float[] out = activations[layer + 1][at];
        int bias = shape.inputs(layer);
        int width = shape.outputs(layer);
        System.arraycopy(weights[bias], 0, out, 0, width);
        if (shape.isNarrow(layer)) {
            for (int output = 0; output < width; output++) {
                out[output] += dot(activations[layer][at], weights, output, bias);
            }
        } else {
            terms.addEach(activations[layer][at], bias);
        }
        terms.addTo(out, width, weights);
        if (layer < shape.hidden().length) {
            kernels.gate(out, out, width);
        }
    }

    // Four sums, so that no addition waits for the one before.
    private static float dot(float[] values, float[][] weights, int column, int length) {
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        int i = 0;
        for (; i + 4 <= length; i += 4) {
            a += values[i] * weights[i][column];
            b += values[i + 1] * weights[i + 1][column];
            c += values[i + 2] * weights[i + 2][column];
            d += values[i + 3] * weights[i + 3][column];
        }
        for (; i < length; i++) {
            a += values[i] * weights[i][column];
        }
        return (a + b) + (c + d);
    }
}
