/** Solving many instances: solvers kept per thread, pools of known solutions, and fronts found in parallel and cached. */
@NullMarked
package org.foresolve.solve;

import org.jspecify.annotations.NullMarked;
