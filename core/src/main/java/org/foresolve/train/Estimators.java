package org.foresolve.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.foresolve.internal.math.KernelChoice;
import org.foresolve.internal.math.Kernels;
import org.foresolve.model.Provenance;
import org.foresolve.predict.AverageEstimator;
import org.foresolve.predict.CostScale;
import org.foresolve.predict.Estimator;
import org.foresolve.predict.ForecastEstimator;
import org.foresolve.predict.Network;
import org.foresolve.predict.NetworkEstimator;
import org.foresolve.predict.Shape;
import org.foresolve.support.Randomness;

/** Fits what estimates the costs. */
final class Estimators {
    private static final int MOST_EXAMPLES_FOR_BIAS = 4096;

    private Estimators() {}

    /** Fits an estimator to a split's training part, and keeps the epoch with the least error on the rest. */
    static Fitted<Estimator> fit(Session session, String name, Design design, Split split, Settings settings) {
        if (!design.predictor().isNetwork()) {
            AverageEstimator average = AverageEstimator.fit(split.training().instances());
            return new Fitted<>(
                    design.predictor() == Predictor.AVERAGE
                            ? average
                            : new ForecastEstimator(session.schema(), average),
                    new Provenance.Curve(name, new double[0], 0));
        }
        Examples training = split.training();
        Examples validation = split.examined(session.schema().rows());
        List<CostScale> scales = scales(training, design.logarithmic());
        Shape shape = session.shape(design, 0, scales.size());
        Pace pace = Pace.of(settings, design, shape, training.size());
        Kernels kernels = KernelChoice.forWork(shape.multiplications() * training.size() * pace.epochs());
        CostLesson lesson = new CostLesson(training, validation, scales, Learner.slots(shape, pace));
        Learner learner = new Learner(
                shape, kernels, session.workers(), pace, Randomness.derive(settings.seed, -1), random -> lesson);
        Fitted<List<Network>> fitted = new Course(
                        session, name, pace, List.of(learner), validation.isEmpty() ? null : lesson::validationError)
                .run(shape);
        NetworkEstimator estimator = new NetworkEstimator(fitted.value().get(0), scales);
        Examples sample = training.sample(MOST_EXAMPLES_FOR_BIAS);
        return fitted.as(design.logarithmic() ? estimator.unbiased(sample.instances(), sample.inputs()) : estimator);
    }

    /** Fits a design to all of some examples, for a number of epochs that validation chose before. */
    static Estimator refit(Session session, String name, Design design, Examples examples, int epochs) {
        Settings settings = session.settings().withEpochs(Math.max(1, epochs));
        return fit(session, name, design, Split.of(examples, 0), settings).value();
    }

    static List<CostScale> scales(Examples examples, boolean logarithmic) {
        List<CostScale> scales = new ArrayList<>();
        for (int objective = 0; objective < examples.instances().get(0).costs().length; objective++) {
            Optional<CostScale> log =
                    logarithmic ? CostScale.logarithmic(examples.instances(), objective) : Optional.empty();
            scales.add(log.isPresent() ? log.get() : CostScale.linear(examples.instances(), objective));
        }
        return scales;
    }
}
