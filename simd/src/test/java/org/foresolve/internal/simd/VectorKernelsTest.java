package org.foresolve.internal.simd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.foresolve.internal.math.KernelChoice;
import org.foresolve.internal.math.Kernels;
import org.foresolve.internal.math.PlainKernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorKernelsTest {
    private static final Kernels VECTOR = new VectorKernels();

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4, 5, 15, 16, 17, 33, 40, 63, 64, 65, 80, 127, 513})
    void giveTheSameBitsAsPlainLoops(int width) {
        Random random = new Random(width);
        float[][] rows = Kernels.newRows(9, width);
        for (float[] row : rows) {
            for (int i = 0; i < width; i++) {
                row[i] = (float) random.nextGaussian();
            }
        }
        for (int count = 0; count < 12; count++) {
            int[] picked = random.ints(count, 0, rows.length).toArray();
            float[] factors = Arrays.copyOf(rows[count % rows.length], count);
            float[] plain = rows[0].clone();
            float[] vector = rows[0].clone();

            PlainKernels.INSTANCE.addCombination(plain, width, rows, picked, factors, count);
            VECTOR.addCombination(vector, width, rows, picked, factors, count);
            assertThat(vector).containsExactly(plain);
        }
    }

    @Test
    void areChosenOnlyForLongWork() {
        assertThat(KernelChoice.forWork(1e3)).isSameAs(PlainKernels.INSTANCE);
        assertThat(KernelChoice.forWork(1e12)).isInstanceOf(VectorKernels.class);
    }
}
