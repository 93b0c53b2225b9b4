package org.foresolve.train;

import java.util.Objects;
import org.foresolve.predict.Shape;

/**
 * How a network goes through its examples.
 *
 * @param epochs the most passes
 * @param batchSize the examples in a step
 * @param rate Adam's learning rate
 * @param weightDecay the decoupled decay
 * @param patience how many epochs without a better checkpoint end the training; 0 for never
 */
record Pace(int epochs, int batchSize, double rate, double weightDecay, int patience) {
    private static final int USUAL_EPOCHS = 100;
    private static final int FEWEST_EPOCHS = 3;

    /** Longer tables need fewer passes to be learned. */
    private static final double ROWS_IN_ALL = 8e6;

    private static final int USUAL_BATCH = 32;
    private static final int SMALLEST_BATCH = 4;
    private static final int STEPS_PER_EPOCH = 32;
    private static final double USUAL_RATE = 0.01;

    /** A step's effect grows with a layer's inputs, so layers with more than this learn more slowly. */
    private static final int USUAL_INPUTS = 64;

    /** Fills in what the settings leave open. */
    static Pace of(Settings settings, Design design, Shape shape, int examples) {
        int mostInputs = USUAL_INPUTS;
        for (int layer = 0; layer < shape.layers(); layer++) {
            mostInputs = Math.max(mostInputs, shape.inputs(layer));
        }
        double passes = Math.ceil(ROWS_IN_ALL / examples / shape.rows());
        return new Pace(
                Objects.requireNonNullElse(
                        settings.epochs, (int) Math.max(FEWEST_EPOCHS, Math.min(USUAL_EPOCHS, passes))),
                Objects.requireNonNullElse(
                        settings.batchSize,
                        Math.max(SMALLEST_BATCH, Math.min(USUAL_BATCH, examples / STEPS_PER_EPOCH))),
                Objects.requireNonNullElse(settings.learningRate, USUAL_RATE * USUAL_INPUTS / mostInputs),
                design.weightDecay(),
                settings.patience);
    }
}
