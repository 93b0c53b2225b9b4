/** Scores policies on instances whose costs are known. */
@NullMarked
package org.foresolve.evaluate;

import org.jspecify.annotations.NullMarked;
