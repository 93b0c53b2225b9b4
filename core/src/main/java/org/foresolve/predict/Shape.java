package org.foresolve.predict;

import java.util.BitSet;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.internal.math.Kernels;

/**
 * The sizes of a network.
 *
 * <p>The first layer has a row of weights for each dense input and each context input, then its bias, then a row for
 * each category level and, in the long layout, one for each variable. Later layers end with their bias.
 *
 * @param layout whether the network runs once per instance or once per variable
 * @param variables how many variables the problem has
 * @param dense how many dense inputs come from features
 * @param context how many more come from a preference
 * @param levels how many category levels there are
 * @param hidden the widths of the rectified layers; none for a linear network
 * @param heads how many outputs each variable has
 * @param idleRows the rows on which the network is not run, and whose outputs are 0
 */
public record Shape(
        Layout layout, int variables, int dense, int context, int levels, int[] hidden, int heads, BitSet idleRows) {
    private static final int NARROW = 4;

    public static Shape of(Schema schema, Encoder encoder, int context, int[] hidden, int heads) {
        return new Shape(
                schema.layout(),
                schema.variables(),
                encoder.columns().size(),
                context,
                encoder.levelCount(),
                hidden,
                heads,
                schema.idleRows());
    }

    public int layers() {
        return hidden.length + 1;
    }

    /** Returns how many times the network runs for one instance. */
    public int rows() {
        return layout == Layout.WIDE ? 1 : variables;
    }

    /** Returns a layer's number of dense inputs, which is also the index of its bias. */
    public int inputs(int layer) {
        return layer == 0 ? dense + context : hidden[layer - 1];
    }

    public int outputs(int layer) {
        return layer < hidden.length ? hidden[layer] : layout == Layout.WIDE ? heads * variables : heads;
    }

    /** Returns whether a layer has too few outputs to fill a vector, so that it is best taken output by output. */
    boolean isNarrow(int layer) {
        return outputs(layer) <= NARROW;
    }

    public int weightRows(int layer) {
        return layer > 0 ? inputs(layer) + 1 : variableRow(layout == Layout.WIDE ? 0 : variables);
    }

    public int levelRow(int level) {
        return inputs(0) + 1 + level;
    }

    public int variableRow(int variable) {
        return levelRow(levels) + variable;
    }

    /** Returns the work of one prediction. */
    public double multiplications() {
        double perRow = 0;
        for (int layer = 0; layer < layers(); layer++) {
            perRow += (inputs(layer) + 1.0) * outputs(layer);
        }
        return (rows() - idleRows.cardinality()) * perRow;
    }

    /** Returns a zero for each weight, as {@code [layer][row][output]}. */
    float[][][] newWeights() {
        float[][][] weights = new float[layers()][][];
        for (int layer = 0; layer < weights.length; layer++) {
            weights[layer] = Kernels.newRows(weightRows(layer), outputs(layer));
        }
        return weights;
    }

    /** Returns the weights layer by layer and row by row, without padding. */
    float[] flatten(float[][][] weights) {
        float[] flat = new float[Math.toIntExact(weightCount())];
        for (int layer = 0, at = 0; layer < layers(); layer++) {
            for (float[] row : weights[layer]) {
                System.arraycopy(row, 0, flat, at, outputs(layer));
                at += outputs(layer);
            }
        }
        return flat;
    }

    void unflatten(float[] flat, float[][][] weights) {
        for (int layer = 0, at = 0; layer < layers(); layer++) {
            for (float[] row : weights[layer]) {
                System.arraycopy(flat, at, row, 0, outputs(layer));
                at += outputs(layer);
            }
        }
    }

    public long weightCount() {
        long count = 0;
        for (int layer = 0; layer < layers(); layer++) {
            count += (long) weightRows(layer) * outputs(layer);
        }
        return count;
    }
}
