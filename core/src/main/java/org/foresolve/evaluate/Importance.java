package org.foresolve.evaluate;

import org.foresolve.score.Interval;

/**
 * How much a feature matters to the decisions, by permutation (Breiman, 2001).
 *
 * @param feature its name; the columns {@code f[variable]} count together, as {@code f}
 * @param rise by how much the headline regret rises if each instance is given another one's values of it
 */
public record Importance(String feature, Interval rise) {}
