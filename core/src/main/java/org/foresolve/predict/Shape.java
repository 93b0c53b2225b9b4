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
 * @param categories how many features are categories
 * @param levels how many levels they have in all
 * @param hidden the widths of the rectified layers; none for a linear network
 * @param heads how many outputs each variable has
 * @param idleRows the rows on which the network is not run, and whose outputs are 0
 */
public record Shape(
        Layout layout,
        int variables,
        int dense,
        int context,
        int categories,
        int levels,
        int[] hidden,
        int heads,
        BitSet idleRows) {
    public static Shape of(Schema schema, Encoder encoder, int context, int[] hidden, int heads) {
        return new Shape(
                schema.layout(),
                schema.variables(),
                encoder.columns().size(),
                context,
                encoder.levels().size(),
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

    public int weightRows(int layer) {
        return layer > 0 ? inputs(layer) + 1 : variableRow(layout == Layout.WIDE ? 0 : variables);
    }

    public int levelRow(int level) {
        return inputs(0) + 1 + level;
    }

    public int variableRow(int variable) {
        return levelRow(levels) + variable;
    }

    /** Returns how many rows of weights the first layer looks up for a row of inputs. */
    int lookups() {
        return layout == Layout.WIDE ? categories : categories + 1;
    }

    /** Writes which they are, given an instance's levels, with -1 for a level that training never saw. */
    void writeLookups(int[] instanceLevels, int row, int[] weightRows) {
        for (int category = 0; category < categories; category++) {
            int level = instanceLevels[row * categories + category];
            weightRows[category] = level < 0 ? -1 : levelRow(level);
        }
        if (layout == Layout.LONG) {
            weightRows[categories] = variableRow(row);
        }
    }

    /** Returns the work of one prediction. */
    public double multiplications() {
        return (rows() - idleRows.cardinality()) * multiplicationsPerRow();
    }

    double multiplicationsPerRow() {
        double perRow = 0;
        for (int layer = 0; layer < layers(); layer++) {
            perRow += (inputs(layer) + 1.0) * outputs(layer);
        }
        return perRow;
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
            at = Matrices.flatten(weights[layer], outputs(layer), flat, at);
        }
        return flat;
    }

    void unflatten(float[] flat, float[][][] weights) {
        for (int layer = 0, at = 0; layer < layers(); layer++) {
            at = Matrices.unflatten(flat, at, weights[layer], outputs(layer));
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
