package org.foresolve.predict;

/**
 * One instance's features as a network takes them, row after row.
 *
 * @param dense standardised numbers
 * @param levels for each categorical feature, its level's place among all levels; -1 for one that training never saw
 */
public record Inputs(float[] dense, int[] levels) {}
