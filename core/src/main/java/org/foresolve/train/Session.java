package org.foresolve.train;

import org.foresolve.data.Schema;
import org.foresolve.predict.Encoder;
import org.foresolve.predict.Shape;
import org.foresolve.solve.Fronts;
import org.foresolve.support.InputException;
import org.foresolve.support.Resources;
import org.foresolve.support.Workers;
import org.foresolve.task.Task;

/**
 * What all the parts of one training share.
 *
 * @param schema what the instances mean
 * @param encoder how their features reach the networks
 * @param settings what the user asked for
 * @param resources what may be used
 * @param fronts where true fronts come from
 * @param checkpoints where courses leave their state
 */
record Session(
        Schema schema,
        Encoder encoder,
        Settings settings,
        Resources resources,
        Fronts fronts,
        Checkpoints checkpoints) {

    /** A network with more weights than this is a mistake, or needs another kind of machine. */
    private static final long MOST_WEIGHTS = 200_000_000;

    Task task() {
        return schema.task();
    }

    Workers workers() {
        return resources.workers();
    }

    void note(String message) {
        resources.listener().note(message);
    }

    Shape shape(Design design, int context, int heads) {
        Shape shape = Shape.of(schema, encoder, context, design.hidden(), heads);
        if (shape.weightCount() > MOST_WEIGHTS) {
            throw new InputException("The network would have " + shape.weightCount() + " weights, and the limit is "
                    + MOST_WEIGHTS + ". Use a smaller --hidden, or the long layout.");
        }
        return shape;
    }
}
