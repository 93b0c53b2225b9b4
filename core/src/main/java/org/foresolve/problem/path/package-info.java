/** Routes through directed graphs: the cheapest one, and the Pareto front of all. */
@NullMarked
package org.foresolve.problem.path;

import org.jspecify.annotations.NullMarked;
