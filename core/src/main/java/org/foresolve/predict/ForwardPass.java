package org.foresolve.predict;

import org.foresolve.data.Layout;
import org.foresolve.internal.math.Kernels;
import org.foresolve.internal.math.Products;
import org.foresolve.support.Workers;

/** Runs a network on instances, each in a slot that remembers what the backward pass needs. For one caller. */
public final class ForwardPass {
    final Network network;
    final Crew crew;

    /** {@code [layer][slot * busyRows.length + place]}: each layer's inputs, and last the network's outputs. */
    final float[][][] activations;

    /** For each of those rows, the first layer's rows of weights that it looks up; -1 for an unknown level. */
    final int[][] lookups;

    final int slots;

    /** The rows of an instance on which the network is run. */
    final int[] busyRows;

    private final Shape shape;
    private final float[][] outputs;

    ForwardPass(Network network, Kernels kernels, Workers workers, int slots) {
        this.network = network;
        shape = network.shape();
        crew = new Crew(workers, kernels);
        busyRows = new int[shape.rows() - shape.idleRows().cardinality()];
        for (int i = 0, row = -1; i < busyRows.length; i++) {
            row = shape.idleRows().nextClearBit(row + 1);
            busyRows[i] = row;
        }
        this.slots = slots;
        lookups = new int[slots * busyRows.length][shape.lookups()];
        activations = new float[shape.layers() + 1][][];
        activations[0] = Kernels.newRows(slots * busyRows.length, shape.inputs(0));
        for (int layer = 0; layer < shape.layers(); layer++) {
            activations[layer + 1] = Kernels.newRows(slots * busyRows.length, shape.outputs(layer));
        }
        outputs = shape.layout() == Layout.WIDE
                ? activations[shape.layers()]
                : new float[slots][shape.heads() * shape.variables()];
    }

    /** Returns the outputs for one instance, for which it takes the first slot. */
    public float[] run(Inputs instance, float[] context) {
        load(0, instance, context);
        run(1);
        return outputs(0);
    }

    public void load(int slot, Inputs instance, float[] context) {
        for (int place = 0; place < busyRows.length; place++) {
            int at = slot * busyRows.length + place;
            System.arraycopy(instance.dense(), busyRows[place] * shape.dense(), activations[0][at], 0, shape.dense());
            System.arraycopy(context, 0, activations[0][at], shape.dense(), shape.context());
            shape.writeLookups(instance.levels(), busyRows[place], lookups[at]);
        }
    }

    /** Runs the network on the first slots. */
    public void run(int count) {
        crew.share(count * busyRows.length, shape.multiplicationsPerRow(), this::runRows);
        if (shape.layout() == Layout.LONG) {
            for (int slot = 0; slot < count; slot++) {
                gatherOutputs(slot);
            }
        }
    }

    /** Returns a slot's outputs as {@code [head * variables + variable]}, in an array that belongs to the slot. */
    public float[] outputs(int slot) {
        return outputs[slot];
    }

    private void runRows(Products products, int from, int to) {
        for (int first = from; first < to; first += Products.BLOCK) {
            for (int layer = 0; layer < shape.layers(); layer++) {
                runLayer(products, layer, first, Math.min(to, first + Products.BLOCK));
            }
        }
    }

    private void gatherOutputs(int slot) {
        float[][] last = activations[shape.layers()];
        for (int head = 0; head < shape.heads(); head++) {
            for (int place = 0; place < busyRows.length; place++) {
                outputs[slot][head * shape.variables() + busyRows[place]] = last[slot * busyRows.length + place][head];
            }
        }
    }

    private void runLayer(Products products, int layer, int from, int to) {
        float[][] weights = network.weights[layer];
        float[][] sums = activations[layer + 1];
        int bias = shape.inputs(layer);
        int width = shape.outputs(layer);
        for (int at = from; at < to; at++) {
            System.arraycopy(weights[bias], 0, sums[at], 0, width);
            if (layer == 0) {
                addLookups(at);
            }
        }
        products.add(sums, from, to, width, activations[layer], weights, bias);
        if (layer < shape.hidden().length) {
            for (int at = from; at < to; at++) {
                rectify(sums[at], width);
            }
        }
    }

    private void addLookups(int at) {
        for (int weightRow : lookups[at]) {
            if (weightRow >= 0) {
                crew.kernels.addRow(activations[1][at], shape.outputs(0), network.weights[0][weightRow], 1);
            }
        }
    }

    // The larger of a value and 0, in a form that the compiler vectorises.
    private static void rectify(float[] values, int width) {
        for (int i = 0; i < width; i++) {
            values[i] = (values[i] + Math.abs(values[i])) * 0.5f;
        }
    }
}
