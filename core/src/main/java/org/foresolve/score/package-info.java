/** Measures of how good decisions are. */
@NullMarked
package org.foresolve.score;

import org.jspecify.annotations.NullMarked;
