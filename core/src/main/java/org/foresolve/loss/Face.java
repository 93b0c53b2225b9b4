package org.foresolve.loss;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Affinely independent decisions, and least-squares fits in the flat that they span. A Cholesky factor of their inner
 * products, each plus 1, is kept up to date as decisions come and go.
 */
final class Face {
    private static final double LEAST_PIVOT_SHARE = 1e-11;

    private final List<Vertex> vertices = new ArrayList<>();
    private final double[][] factor;
    private final double[] ones;
    private int size;

    Face(int capacity) {
        factor = new double[capacity][capacity];
        ones = new double[capacity];
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** Adds a decision last, unless it lies in the flat already or there is no room. */
    boolean add(double[] decision) {
        if (size == factor.length) {
            return false;
        }
        if (size == vertices.size()) {
            vertices.add(new Vertex());
        }
        vertices.get(size).set(decision);
        double[] row = factor[size];
        for (int i = 0; i <= size; i++) {
            row[i] = 1 + vertices.get(i).dot(decision);
        }
        solveForward(row);
        double pivot = row[size] - Vectors.dot(row, row, size);
        if (!(pivot > LEAST_PIVOT_SHARE * row[size])) {
            return false;
        }
        row[size++] = Math.sqrt(pivot);
        return true;
    }

    /** Removes a decision. Later ones move up, and Givens rotations make the factor triangular again. */
    void remove(int index) {
        vertices.add(vertices.remove(index));
        double[] spare = factor[index];
        System.arraycopy(factor, index + 1, factor, index, --size - index);
        factor[size] = spare;
        for (int column = index; column < size; column++) {
            double left = factor[column][column];
            double right = factor[column][column + 1];
            double length = Math.sqrt(left * left + right * right);
            double cosine = left / length;
            double sine = right / length;
            for (int i = column; i < size; i++) {
                double[] row = factor[i];
                double turned = cosine * row[column] + sine * row[column + 1];
                row[column + 1] = cosine * row[column + 1] - sine * row[column];
                row[column] = turned;
            }
        }
    }

    /** Finds the weights with a given total whose combination of the decisions lies nearest to a point. */
    void fit(double[] point, double total, double[] weights) {
        for (int i = 0; i < size; i++) {
            weights[i] = vertices.get(i).dot(point);
            ones[i] = 1;
        }
        solveForward(weights);
        solveForward(ones);
        double multiplier = (total - Vectors.dot(ones, weights, size)) / Vectors.dot(ones, ones, size);
        Vectors.add(weights, multiplier, ones, size);
        for (int i = size - 1; i >= 0; i--) {
            weights[i] /= factor[i][i];
            Vectors.add(weights, -weights[i], factor[i], i);
        }
    }

    void combine(double[] weights, double[] sum) {
        Arrays.fill(sum, 0);
        for (int i = 0; i < size; i++) {
            vertices.get(i).addTo(sum, weights[i]);
        }
    }

    private void solveForward(double[] values) {
        for (int i = 0; i < size; i++) {
            values[i] = (values[i] - Vectors.dot(factor[i], values, i)) / factor[i][i];
        }
    }

    /** A decision's entries that are not zero. Unlike a {@code Decision}, it can be overwritten. */
    private static final class Vertex {
        private int[] variables = new int[16];
        private double[] values = new double[16];
        private int count;

        void set(double[] dense) {
            count = 0;
            for (int variable = 0; variable < dense.length; variable++) {
                if (count == variables.length) {
                    variables = Arrays.copyOf(variables, 2 * count);
                    values = Arrays.copyOf(values, 2 * count);
                }
                variables[count] = variable;
                values[count] = dense[variable];
                count += dense[variable] == 0 ? 0 : 1;
            }
        }

        double dot(double[] dense) {
            double sum = 0;
            for (int entry = 0; entry < count; entry++) {
                sum += values[entry] * dense[variables[entry]];
            }
            return sum;
        }

        void addTo(double[] sum, double weight) {
            for (int entry = 0; entry < count; entry++) {
                sum[variables[entry]] += weight * values[entry];
            }
        }
    }
}
