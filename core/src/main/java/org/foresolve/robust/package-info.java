/** The game in which a decision leads, and an adversary follows by moving the labels to hurt it most. */
@NullMarked
package org.foresolve.robust;

import org.jspecify.annotations.NullMarked;
