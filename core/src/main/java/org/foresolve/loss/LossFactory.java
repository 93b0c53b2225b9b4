package org.foresolve.loss;

import java.util.random.RandomGenerator;
import org.foresolve.problem.Problem;

/** Makes a loss for each network that is trained. */
@FunctionalInterface
public interface LossFactory {
    /** Returns a new loss. Any noise must come from {@code random}, so that one seed gives one result. */
    Loss create(Problem problem, RandomGenerator random);
}
