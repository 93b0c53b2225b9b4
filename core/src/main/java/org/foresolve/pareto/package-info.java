/** Decisions, dominance, fronts and hypervolume. Every objective here is minimised. */
@NullMarked
package org.foresolve.pareto;

import org.jspecify.annotations.NullMarked;
