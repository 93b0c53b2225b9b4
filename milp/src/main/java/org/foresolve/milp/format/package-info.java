/** Readers of CPLEX LP, MPS and TSPLIB files. */
@NullMarked
package org.foresolve.milp.format;

import org.jspecify.annotations.NullMarked;
