/** Choosing items within one or several capacities. */
@NullMarked
package org.foresolve.problem.knapsack;

import org.jspecify.annotations.NullMarked;
