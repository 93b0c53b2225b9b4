package org.foresolve.io.onnx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.data.Layout;
import org.foresolve.predict.Network;
import org.foresolve.predict.Shape;

/** A {@link Network} as nodes of a graph. {@link Shape} says how its weights are laid out. */
final class NetworkNodes {
    private final OnnxGraph graph;
    private final Shape shape;
    private final float[] weights;

    /** Where the current layer's weights start, and how many each of its rows has. */
    private int start;

    private int width;

    private NetworkNodes(OnnxGraph graph, Network network) {
        this.graph = graph;
        shape = network.shape();
        weights = network.weights();
        width = shape.outputs(0);
    }

    /** Returns each head's outputs, as doubles of {@code [batch, variables]}. */
    static List<String> heads(OnnxGraph graph, FeatureNodes features, Network network, float... context) {
        NetworkNodes nodes = new NetworkNodes(graph, network);
        return nodes.split(nodes.laterLayers(nodes.firstLayer(features, context)));
    }

    private String firstLayer(FeatureNodes features, float[] context) {
        String sum = features.forEachInstance(biases(context), shape.rows(), width);
        if (shape.dense() > 0) {
            sum = graph.apply("Add", sum, graph.apply("MatMul", features.dense(), matrix(0, shape.dense())));
        }
        for (int feature = 0, first = 0; first < shape.levels(); feature++) {
            int levels = features.levelCount(feature);
            float[] withZerosForUnseen = Arrays.copyOf(rows(shape.levelRow(first), levels), (levels + 1) * width);
            String table = graph.floats(withZerosForUnseen, levels + 1, width);
            sum = graph.apply("Add", sum, graph.apply("Gather", table, features.levelOf(feature)));
            first += levels;
        }
        return sum;
    }

    /** Returns all that does not depend on the features: the bias, the context's part, and each variable's own. */
    private String biases(float[] context) {
        float[] biases = shape.layout() == Layout.LONG ? rows(shape.variableRow(0), shape.rows()) : new float[width];
        for (int cell = 0; cell < biases.length; cell++) {
            biases[cell] += weights[shape.inputs(0) * width + cell % width];
            for (int input = 0; input < context.length; input++) {
                biases[cell] += context[input] * weights[(shape.dense() + input) * width + cell % width];
            }
        }
        return graph.floats(biases, shape.rows(), width);
    }

    private String laterLayers(String firstSum) {
        String sum = firstSum;
        for (int layer = 1; layer < shape.layers(); layer++) {
            start += shape.weightRows(layer - 1) * width;
            width = shape.outputs(layer);
            String product = graph.apply("MatMul", graph.apply("Relu", sum), matrix(0, shape.inputs(layer)));
            sum = graph.apply("Add", product, matrix(shape.inputs(layer), 1));
        }
        return sum;
    }

    private List<String> split(String outputs) {
        String flat = graph.apply("Flatten", graph.toDoubles(outputs));
        List<String> heads = new ArrayList<>();
        for (int head = 0; head < shape.heads(); head++) {
            int[] cells = new int[shape.variables()];
            for (int variable = 0; variable < cells.length; variable++) {
                cells[variable] = shape.layout() == Layout.WIDE
                        ? head * cells.length + variable
                        : variable * shape.heads() + head;
            }
            heads.add(graph.apply("Gather", "axis", 1, List.of(flat, graph.integers(cells))));
        }
        return heads;
    }

    private String matrix(int firstRow, int count) {
        return graph.floats(rows(firstRow, count), count, width);
    }

    private float[] rows(int first, int count) {
        return Arrays.copyOfRange(weights, start + first * width, start + (first + count) * width);
    }
}
