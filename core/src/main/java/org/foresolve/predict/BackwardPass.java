package org.foresolve.predict;

import java.util.Arrays;
import org.foresolve.data.Layout;
import org.foresolve.internal.math.Combination;
import org.foresolve.internal.math.Kernels;

/** Adds up the gradients in the weights, given those in the outputs of a forward pass. */
final class BackwardPass {
    /** Rows are taken in blocks that stay in the processor's first cache. */
    private static final int BLOCK = 64;

    final float[][][] gradients;

    private final ForwardPass forward;
    private final Shape shape;
    private final int rows;
    /** {@code [layer][row]}: the gradient in each layer's outputs. */
    private final float[][][] deltas;

    private final float[][] outputGradients;
    private final float[][][] transposed;
    private final float[][] columns;
    private final int[] block = new int[BLOCK];
    private final Combination terms;

    BackwardPass(ForwardPass forward) {
        this.forward = forward;
        shape = forward.network.shape();
        rows = shape.rows();
        gradients = shape.newWeights();
        deltas = new float[shape.layers()][][];
        transposed = new float[shape.layers()][][];
        columns = new float[shape.layers()][];
        int mostTerms = BLOCK;
        for (int layer = 0; layer < shape.layers(); layer++) {
            deltas[layer] = Kernels.newRows(forward.inputs.length * rows, shape.outputs(layer));
            transposed[layer] = Kernels.newRows(layer == 0 ? 0 : shape.outputs(layer), shape.inputs(layer));
            columns[layer] = Kernels.newRow(shape.inputs(layer));
            mostTerms = Math.max(mostTerms, shape.outputs(layer));
        }
        outputGradients = shape.layout() == Layout.WIDE
                ? deltas[shape.layers() - 1]
                : new float[forward.inputs.length][shape.heads() * shape.variables()];
        terms = new Combination(forward.kernels, mostTerms);
    }

    float[] outputGradient(int slot) {
        return outputGradients[slot];
    }

    /** Adds the first slots' gradients. A row whose outputs have none, as where a decision is right, is skipped. */
    void accumulate(int slots) {
        for (int layer = 1; layer < shape.layers(); layer++) {
            transpose(forward.network.weights[layer], transposed[layer], shape.inputs(layer));
        }
        int count = 0;
        for (int at = 0; at < slots * rows; at++) {
            if (loadDelta(at)) {
                block[count++] = at;
            }
            if (count == BLOCK) {
                propagate(count);
                count = 0;
            }
        }
        propagate(count);
    }

    private boolean loadDelta(int at) {
        int last = shape.layers() - 1;
        float[] delta = deltas[last][at];
        if (shape.layout() == Layout.LONG) {
            for (int head = 0; head < shape.heads(); head++) {
                delta[head] = outputGradients[at / rows][head * rows + at % rows];
            }
        }
        for (int output = shape.outputs(last) - 1; output >= 0; output--) {
            if (delta[output] != 0) {
                return true;
            }
        }
        return false;
    }

    private void propagate(int count) {
        for (int layer = shape.layers() - 1; layer >= 0; layer--) {
            addWeightGradients(layer, count);
            for (int i = 0; i < count; i++) {
                if (layer > 0) {
                    passDown(layer, block[i]);
                } else {
                    addLookupGradients(block[i]);
                }
            }
        }
    }

    private void addWeightGradients(int layer, int count) {
        int bias = shape.inputs(layer);
        if (shape.isNarrow(layer)) {
            addByOutput(layer, count);
        } else {
            for (int input = 0; input < bias; input++) {
                terms.addEach(forward.activations[layer], input, block, count);
                terms.addTo(gradients[layer][input], shape.outputs(layer), deltas[layer]);
            }
        }
        for (int i = 0; i < count; i++) {
            terms.add(block[i], 1);
        }
        terms.addTo(gradients[layer][bias], shape.outputs(layer), deltas[layer]);
    }

    private void addByOutput(int layer, int count) {
        float[] column = columns[layer];
        for (int output = 0; output < shape.outputs(layer); output++) {
            Arrays.fill(column, 0);
            terms.addEach(deltas[layer], output, block, count);
            terms.addTo(column, shape.inputs(layer), forward.activations[layer]);
            for (int input = 0; input < shape.inputs(layer); input++) {
                gradients[layer][input][output] += column[input];
            }
        }
    }

    private void passDown(int layer, int at) {
        float[] below = deltas[layer - 1][at];
        Arrays.fill(below, 0);
        terms.addEach(deltas[layer][at], shape.outputs(layer));
        terms.addTo(below, shape.inputs(layer), transposed[layer]);
        forward.kernels.gate(below, forward.activations[layer][at], shape.inputs(layer));
    }

    private void addLookupGradients(int at) {
        int[] levels = forward.inputs[at / rows].levels();
        int row = at % rows;
        int perRow = levels.length / rows;
        for (int cell = row * perRow; cell < (row + 1) * perRow; cell++) {
            if (levels[cell] >= 0) {
                addDelta(at, shape.levelRow(levels[cell]));
            }
        }
        if (shape.layout() == Layout.LONG) {
            addDelta(at, shape.variableRow(row));
        }
    }

    private void addDelta(int at, int weightRow) {
        terms.add(at, 1);
        terms.addTo(gradients[0][weightRow], shape.outputs(0), deltas[0]);
    }

    // Four rows at a time, which reads each row in order and touches each column a quarter as often.
    private static void transpose(float[][] weights, float[][] into, int inputs) {
        int input = 0;
        for (; input + 4 <= inputs; input += 4) {
            float[] a = weights[input];
            float[] b = weights[input + 1];
            float[] c = weights[input + 2];
            float[] d = weights[input + 3];
            for (int output = 0; output < into.length; output++) {
                float[] column = into[output];
                column[input] = a[output];
                column[input + 1] = b[output];
                column[input + 2] = c[output];
                column[input + 3] = d[output];
            }
        }
        for (; input < inputs; input++) {
            for (int output = 0; output < into.length; output++) {
                into[output][input] = weights[input][output];
            }
        }
    }
}
