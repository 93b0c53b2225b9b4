package org.foresolve.internal.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProductsTest {
    private static final int ROWS = 6;

    @ParameterizedTest
    @CsvSource({"0,5", "1,1", "7,4", "130,2", "5,40", "63,5", "64,64", "65,17", "200,70"})
    void equalTheTextbookProductOnTheRowsAskedFor(int inner, int width) {
        Random random = new Random(inner);
        float[][] left = wholeNumbers(random, ROWS, inner);
        float[][] right = wholeNumbers(random, inner, width);
        float[][] transposed = Kernels.newRows(inner, ROWS);
        float[][] expected = Kernels.newRows(ROWS, width);
        for (int row = 1; row < ROWS - 1; row++) {
            for (int i = 0; i < inner; i++) {
                transposed[i][row] = left[row][i];
                for (int column = 0; column < width; column++) {
                    expected[row][column] += left[row][i] * right[i][column];
                }
            }
        }

        Products products = new Products(PlainKernels.INSTANCE);
        float[][] sums = Kernels.newRows(ROWS, width);
        float[][] sumsByTranspose = Kernels.newRows(ROWS, width);
        products.add(sums, 1, ROWS - 1, width, left, right, inner);
        products.addTransposed(sumsByTranspose, 1, ROWS - 1, width, transposed, right, inner);

        assertThat(sums).isDeepEqualTo(expected);
        assertThat(sumsByTranspose).isDeepEqualTo(expected);
    }

    // Their sums are exact in any order. A fifth of them are 0.
    private static float[][] wholeNumbers(Random random, int rows, int width) {
        float[][] matrix = Kernels.newRows(rows, width);
        for (float[] row : matrix) {
            for (int i = 0; i < width; i++) {
                row[i] = random.nextInt(5) - 2;
            }
        }
        return matrix;
    }
}
