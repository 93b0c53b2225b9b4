package org.foresolve.train;

import java.util.List;
import org.foresolve.decide.Policy;
import org.foresolve.model.Provenance;

/**
 * What a method made of a history.
 *
 * @param policy how to decide
 * @param predictor its estimator, in words
 * @param curves how its networks' validation figures went
 * @param trials what was tried on the way
 */
record Trained(Policy policy, String predictor, List<Provenance.Curve> curves, List<Provenance.Trial> trials) {}
