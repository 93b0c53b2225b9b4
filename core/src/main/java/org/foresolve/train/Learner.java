package org.foresolve.train;

import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.foresolve.internal.math.Kernels;
import org.foresolve.predict.Optimizer;
import org.foresolve.predict.Shape;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Randomness;
import org.foresolve.support.Workers;

/** One network on its way through the epochs. */
final class Learner {
    /** A batch is worked through in parts of at most this many rows, which bounds its memory. */
    private static final int MOST_ROWS_AT_ONCE = 2048;

    private static final int STEPS_PER_AVERAGING = 16;

    /** The averaged weights cover about the last one in this many of the steps so far (Shamir and Zhang, 2013). */
    private static final float AVERAGING_BIAS = 4;

    private final Optimizer optimizer;
    private final Lesson lesson;
    private final Pace pace;
    private final long seed;
    private final Randomness random;
    private final int slots;
    private final int[] order;
    private int shown;
    private int averagings;

    /** Takes what makes the lesson, which must have room for {@link #slots} and draw any noise from the generator. */
    Learner(
            Shape shape,
            Kernels kernels,
            Workers workers,
            Pace pace,
            long seed,
            Function<RandomGenerator, Lesson> lessons) {
        this.pace = pace;
        this.seed = seed;
        random = new Randomness(seed);
        slots = slots(shape, pace);
        optimizer = new Optimizer(shape, kernels, workers, slots, random);
        lesson = lessons.apply(random);
        order = new int[lesson.examples()];
    }

    /** Returns how many examples are worked on at once. */
    static int slots(Shape shape, Pace pace) {
        return Math.min(pace.batchSize(), Math.max(1, MOST_ROWS_AT_ONCE / shape.rows()));
    }

    static InputException diverged() {
        return new InputException("Training diverged: the predictions are no longer finite. Lower --learning-rate.");
    }

    /** Takes the next few steps of an epoch, and returns whether it has more. */
    boolean advance(int epoch) {
        if (shown == 0) {
            shuffle(epoch);
        }
        for (int steps = 0; steps < STEPS_PER_AVERAGING && shown < order.length; steps++) {
            int size = Math.min(pace.batchSize(), order.length - shown);
            step(shown, shown + size);
            shown += size;
        }
        if (!optimizer.average(AVERAGING_BIAS / (AVERAGING_BIAS + averagings++))) {
            throw diverged();
        }
        if (shown == order.length) {
            shown = 0;
            lesson.examine(optimizer.averaged());
        }
        return shown > 0;
    }

    float[] snapshot() {
        return optimizer.snapshot();
    }

    Fields state() {
        return optimizer.state().put("averagings", averagings).put("lesson", lesson.state());
    }

    void restore(Fields state) {
        optimizer.restore(state);
        averagings = state.integer("averagings");
        lesson.restore(state.child("lesson"));
    }

    void close() {
        lesson.close();
    }

    private void shuffle(int epoch) {
        random.reseed(Randomness.derive(seed, epoch));
        for (int i = 0; i < order.length; i++) {
            order[i] = i;
        }
        random.shuffle(order);
    }

    private void step(int from, int to) {
        for (int first = from; first < to; first += slots) {
            int count = Math.min(slots, to - first);
            for (int slot = 0; slot < count; slot++) {
                lesson.present(order[first + slot], slot, optimizer.forward());
            }
            optimizer.forward().run(count);
            lesson.correct(count, 1.0 / (to - from), optimizer);
            optimizer.accumulate(count);
        }
        optimizer.step(pace.rate(), pace.weightDecay());
    }
}
