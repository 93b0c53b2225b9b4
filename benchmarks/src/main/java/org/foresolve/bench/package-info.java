/** Timings of every feature, beside a peer where there is one. */
@NullMarked
package org.foresolve.bench;

import org.jspecify.annotations.NullMarked;
