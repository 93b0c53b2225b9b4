package org.foresolve.internal.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.foresolve.internal.math.Kernels;
import org.foresolve.internal.math.PlainKernels;

/**
 * Kernels on the Vector API. They are few and small, because compiling them is part of every run. No vector passes
 * through a helper method, where it would be boxed whenever the compiler chose not to inline.
 */
public final class VectorKernels implements Kernels {
    // Rows are padded to 16 floats, so a wider vector would not fit.
    private static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    @Override
    public void addCombination(float[] sum, int width, float[][] rows, int[] picked, float[] factors, int count) {
        int at = 0;
        for (; at + 4 * LANES <= sum.length; at += 4 * LANES) {
            addToFourVectors(sum, at, rows, picked, factors, count);
        }
        for (; at < width; at += LANES) {
            addToOneVector(sum, at, rows, picked, factors, count);
        }
    }

    @Override
    public void gate(float[] gradient, float[] inputs, int width) {
        for (int at = 0; at < width; at += LANES) {
            FloatVector.fromArray(SPECIES, gradient, at)
                    .blend(0, FloatVector.fromArray(SPECIES, inputs, at).compare(VectorOperators.LE, 0))
                    .intoArray(gradient, at);
        }
    }

    @Override
    public void adam(
            float[] weights, float[] gradient, float[] first, float[] second, int width, float rate, float kept) {
        PlainKernels.INSTANCE.adam(weights, gradient, first, second, width, rate, kept);
    }

    private static void addToFourVectors(
            float[] sum, int at, float[][] rows, int[] picked, float[] factors, int count) {
        FloatVector a = FloatVector.fromArray(SPECIES, sum, at);
        FloatVector b = FloatVector.fromArray(SPECIES, sum, at + LANES);
        FloatVector c = FloatVector.fromArray(SPECIES, sum, at + 2 * LANES);
        FloatVector d = FloatVector.fromArray(SPECIES, sum, at + 3 * LANES);
        for (int term = 0; term < count; term++) {
            float[] row = rows[picked[term]];
            FloatVector factor = FloatVector.broadcast(SPECIES, factors[term]);
            a = a.add(FloatVector.fromArray(SPECIES, row, at).mul(factor));
            b = b.add(FloatVector.fromArray(SPECIES, row, at + LANES).mul(factor));
            c = c.add(FloatVector.fromArray(SPECIES, row, at + 2 * LANES).mul(factor));
            d = d.add(FloatVector.fromArray(SPECIES, row, at + 3 * LANES).mul(factor));
        }
        a.intoArray(sum, at);
        b.intoArray(sum, at + LANES);
        c.intoArray(sum, at + 2 * LANES);
        d.intoArray(sum, at + 3 * LANES);
    }

    private static void addToOneVector(float[] sum, int at, float[][] rows, int[] picked, float[] factors, int count) {
        FloatVector total = FloatVector.fromArray(SPECIES, sum, at);
        for (int term = 0; term < count; term++) {
            total = total.add(FloatVector.fromArray(SPECIES, rows[picked[term]], at)
                    .mul(FloatVector.broadcast(SPECIES, factors[term])));
        }
        total.intoArray(sum, at);
    }
}
