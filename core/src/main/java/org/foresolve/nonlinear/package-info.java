/** Problems whose objective is not the product of labels and decision, with gradients through their solvers. */
@NullMarked
package org.foresolve.nonlinear;

import org.jspecify.annotations.NullMarked;
