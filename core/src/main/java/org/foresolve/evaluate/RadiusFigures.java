package org.foresolve.evaluate;

/**
 * How a policy's decisions fare when the labels may be wrong by some radius. Regrets are fractions, or all absolute
 * where every nominal optimum is 0.
 *
 * @param radii one per objective
 * @param adversary the robust regret: against the worst move
 * @param noise the regret under a random move of the same size
 * @param bound the proven limit on the robust regret: the nominal regret plus the radius times the Lipschitz constant
 */
public record RadiusFigures(double[] radii, double adversary, double noise, double bound) {}
