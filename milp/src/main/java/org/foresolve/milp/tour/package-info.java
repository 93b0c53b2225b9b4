/** The {@code tour} problem: visit every city once, and return. */
@NullMarked
package org.foresolve.milp.tour;

import org.jspecify.annotations.NullMarked;
