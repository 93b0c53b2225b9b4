package org.foresolve.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.foresolve.model.Provenance;
import org.foresolve.predict.Network;
import org.foresolve.predict.Shape;
import org.foresolve.support.Fields;
import org.jspecify.annotations.Nullable;

/** Takes networks through their epochs side by side, and keeps the checkpoint at which they did best together. */
final class Course {
    private final Session session;
    private final String name;
    private final Pace pace;
    private final List<Learner> learners;
    private final @Nullable DoubleSupplier score;
    private double[] curve = {};
    private List<float[]> kept = List.of();
    private int epoch;
    private int keptEpoch;
    private volatile boolean failed;

    /**
     * Prepares a course.
     *
     * @param name what progress calls it; no other course of the session has the same
     * @param score the validation figure after an epoch, where lower is better; without one the last epoch is kept
     */
    Course(Session session, String name, Pace pace, List<Learner> learners, @Nullable DoubleSupplier score) {
        this.session = session;
        this.name = name;
        this.pace = pace;
        this.learners = learners;
        this.score = score;
    }

    /** Returns the kept networks. */
    Fitted<List<Network>> run(Shape shape) {
        try {
            session.checkpoints().load(name).ifPresent(this::restore);
            while (!isOver()) {
                runEpoch();
                session.resources()
                        .listener()
                        .progress("Training " + name, isOver() ? pace.epochs() : epoch, pace.epochs());
                session.checkpoints().offer(name, isOver(), this::state);
            }
        } finally {
            learners.forEach(Learner::close);
        }
        List<Network> networks = new ArrayList<>();
        for (float[] weights : kept) {
            networks.add(Network.of(shape, weights));
        }
        return new Fitted<>(networks, new Provenance.Curve(name, curve, keptEpoch));
    }

    private boolean isOver() {
        return epoch >= pace.epochs() || (pace.patience() > 0 && epoch - keptEpoch >= pace.patience());
    }

    private void runEpoch() {
        epoch++;
        Queue<Learner> waiting = new ConcurrentLinkedQueue<>(learners);
        session.workers().forEach(learners.size(), thread -> takeTurns(waiting));
        if (score != null) {
            curve = Arrays.copyOf(curve, epoch);
            curve[epoch - 1] = score.getAsDouble();
        }
        if (score == null || keptEpoch == 0 || curve[epoch - 1] < curve[keptEpoch - 1]) {
            keptEpoch = epoch;
            kept = new ArrayList<>();
            for (Learner learner : learners) {
                kept.add(learner.snapshot());
            }
        }
    }

    // With a whole epoch as a turn, one of two threads would be idle while the other ran the last of five learners.
    private void takeTurns(Queue<Learner> waiting) {
        for (Learner learner = waiting.poll(); learner != null && !failed; learner = waiting.poll()) {
            try {
                if (learner.advance(epoch)) {
                    waiting.add(learner);
                }
            } catch (RuntimeException | Error failure) {
                failed = true;
                throw failure;
            }
        }
    }

    private Fields state() {
        return new Fields()
                .put("epoch", epoch)
                .put("keptEpoch", keptEpoch)
                .put("curve", curve)
                .putEach("kept", kept, weights -> new Fields().put("weights", weights))
                .putEach("learners", isOver() ? List.of() : learners, Learner::state);
    }

    private void restore(Fields state) {
        epoch = state.integer("epoch");
        keptEpoch = state.integer("keptEpoch");
        curve = state.doubles("curve");
        kept = state.each("kept", network -> network.floats("weights"));
        List<Fields> states = state.each("learners", Function.identity());
        for (int learner = 0; learner < states.size(); learner++) {
            learners.get(learner).restore(states.get(learner));
        }
    }
}
