/** The {@code milp} problem: any linear or mixed-integer model. */
@NullMarked
package org.foresolve.milp;

import org.jspecify.annotations.NullMarked;
