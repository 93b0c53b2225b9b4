/** Choosing a fixed number of items. */
@NullMarked
package org.foresolve.problem.select;

import org.jspecify.annotations.NullMarked;
