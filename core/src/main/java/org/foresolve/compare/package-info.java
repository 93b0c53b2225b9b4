/** Trains several methods on the same splits, and ranks them with paired intervals. */
@NullMarked
package org.foresolve.compare;

import org.jspecify.annotations.NullMarked;
