package org.foresolve.decide;

import org.foresolve.pareto.Decision;

/**
 * One decision on offer. Its figures are per objective, in the user's units and sense.
 *
 * @param decision what to do
 * @param objectives what it is predicted to achieve, or, for known costs, does achieve
 * @param low the lower end of an 80% interval; empty for known costs
 * @param high the upper end of that interval; empty for known costs
 * @param worstCase what it achieves against the adversary; empty without robustness
 */
public record Option(Decision decision, double[] objectives, double[] low, double[] high, double[] worstCase) {}
