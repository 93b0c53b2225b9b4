/** The bridge to OR-Tools. Each solve ships its whole model, so no native object outlives a call. */
@NullMarked
package org.foresolve.milp.engine;

import org.jspecify.annotations.NullMarked;
