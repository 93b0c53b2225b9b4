package org.foresolve.internal.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.foresolve.internal.math.Kernels;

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
    public void addRow(float[] sum, int width, float[] row, float factor) {
        FloatVector times = FloatVector.broadcast(SPECIES, factor);
        for (int at = 0; at < width; at += LANES) {
            FloatVector.fromArray(SPECIES, sum, at)
                    .add(FloatVector.fromArray(SPECIES, row, at).mul(times))
                    .intoArray(sum, at);
        }
    }

    @Override
    public void addFourRows(
            float[] sum,
            int width,
            float[] a,
            float timesA,
            float[] b,
            float timesB,
            float[] c,
            float timesC,
            float[] d,
            float timesD) {
        FloatVector ofA = FloatVector.broadcast(SPECIES, timesA);
        FloatVector ofB = FloatVector.broadcast(SPECIES, timesB);
        FloatVector ofC = FloatVector.broadcast(SPECIES, timesC);
        FloatVector ofD = FloatVector.broadcast(SPECIES, timesD);
        for (int at = 0; at < width; at += LANES) {
            FloatVector.fromArray(SPECIES, sum, at)
                    .add(FloatVector.fromArray(SPECIES, a, at).mul(ofA))
                    .add(FloatVector.fromArray(SPECIES, b, at).mul(ofB))
                    .add(FloatVector.fromArray(SPECIES, c, at).mul(ofC))
                    .add(FloatVector.fromArray(SPECIES, d, at).mul(ofD))
                    .intoArray(sum, at);
        }
    }

    @Override
    public void addCombination(float[] sum, int width, float[][] rows, int[] picked, float[] factors, int count) {
        if (sum.length == 4 * LANES) {
            addInRegisters(sum, rows, picked, factors, count);
        } else {
            Kernels.super.addCombination(sum, width, rows, picked, factors, count);
        }
    }

    // For the rows of a pool's scan, which are four vectors of 512 bits.
    private static void addInRegisters(float[] sum, float[][] rows, int[] picked, float[] factors, int count) {
        FloatVector a = FloatVector.fromArray(SPECIES, sum, 0);
        FloatVector b = FloatVector.fromArray(SPECIES, sum, LANES);
        FloatVector c = FloatVector.fromArray(SPECIES, sum, 2 * LANES);
        FloatVector d = FloatVector.fromArray(SPECIES, sum, 3 * LANES);
        for (int term = 0; term < count; term++) {
            float[] row = rows[picked[term]];
            FloatVector factor = FloatVector.broadcast(SPECIES, factors[term]);
            a = a.add(FloatVector.fromArray(SPECIES, row, 0).mul(factor));
            b = b.add(FloatVector.fromArray(SPECIES, row, LANES).mul(factor));
            c = c.add(FloatVector.fromArray(SPECIES, row, 2 * LANES).mul(factor));
            d = d.add(FloatVector.fromArray(SPECIES, row, 3 * LANES).mul(factor));
        }
        a.intoArray(sum, 0);
        b.intoArray(sum, LANES);
        c.intoArray(sum, 2 * LANES);
        d.intoArray(sum, 3 * LANES);
    }
}
