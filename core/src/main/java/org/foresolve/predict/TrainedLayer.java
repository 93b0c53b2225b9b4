package org.foresolve.predict;

import java.util.Arrays;
import org.foresolve.internal.math.Kernels;
import org.foresolve.support.Fields;

/**
 * One layer of a network in training. The forward pass needs a row of weights for each input, and the backward pass one
 * for each output. Adam moves one of the two, and the other is copied from it.
 */
final class TrainedLayer {
    /** Up to this length, starting on a row costs more than going through it. */
    private static final int SHORT_ROW = 64;

    /** Empty where nothing needs it. */
    final float[][] byOutput;

    private final float[][] byInput;
    private final boolean learnsByOutput;
    private final Adam dense;

    /** The bias, and after it the rows that are looked up. */
    private final Adam constants;

    private final Crew crew;
    private final float[][] ones;

    TrainedLayer(Shape shape, int layer, float[][] weights, Crew crew, int mostRows) {
        this.crew = crew;
        int inputs = shape.inputs(layer);
        int outputs = shape.outputs(layer);
        learnsByOutput = outputs < Math.min(inputs, SHORT_ROW);
        byInput = Arrays.copyOf(weights, inputs);
        byOutput = Kernels.newRows(learnsByOutput || layer > 0 ? outputs : 0, inputs);
        Matrices.transpose(byInput, 0, inputs, byOutput);
        dense = learnsByOutput ? new Adam(byOutput, inputs) : new Adam(byInput, outputs);
        constants = new Adam(Arrays.copyOfRange(weights, inputs, weights.length), outputs);
        ones = new float[1][mostRows];
        Arrays.fill(ones[0], 1);
    }

    /** Adds the gradients of the dense weights and the bias, given rows of inputs and the gradients in their outputs. */
    void accumulate(float[][] inputs, float[][] deltas, int count) {
        float[][] left = learnsByOutput ? deltas : inputs;
        float[][] right = learnsByOutput ? inputs : deltas;
        crew.share(
                dense.weights.length,
                (double) count * dense.width,
                (products, from, to) ->
                        products.addTransposed(dense.gradients, from, to, dense.width, left, right, count));
        crew.products().add(constants.gradients, 0, 1, constants.width, ones, deltas, count);
    }

    /** Adds the gradient of a row of weights that was looked up. */
    void accumulateLookup(int weightRow, float[] delta) {
        crew.kernels.addRow(constants.gradients[weightRow - byInput.length], constants.width, delta, 1);
    }

    void step(float rate, float kept) {
        crew.share(dense.weights.length, Adam.WORK_PER_WEIGHT * (double) dense.width, (products, from, to) -> {
            dense.step(from, to, rate, kept);
            Matrices.transpose(dense.weights, from, to, learnsByOutput ? byInput : byOutput);
        });
        crew.share(
                constants.weights.length,
                Adam.WORK_PER_WEIGHT * (double) constants.width,
                (products, from, to) -> constants.step(from, to, rate, kept));
    }

    Fields state() {
        return new Fields().put("dense", dense.state()).put("constants", constants.state());
    }

    /** Goes on from a state, once the network has its weights back. */
    void restore(Fields state) {
        Matrices.transpose(byInput, 0, byInput.length, byOutput);
        dense.restore(state.child("dense"));
        constants.restore(state.child("constants"));
    }

    /** Writes the gradients in the layout of the network's weights. */
    void copyGradients(float[][] into) {
        float[][] ofDense = dense.gradients;
        if (learnsByOutput) {
            ofDense = Kernels.newRows(byInput.length, constants.width);
            Matrices.transpose(dense.gradients, 0, byOutput.length, ofDense);
        }
        System.arraycopy(ofDense, 0, into, 0, ofDense.length);
        System.arraycopy(constants.gradients, 0, into, ofDense.length, constants.gradients.length);
    }
}
