/** Kernels on the incubating Vector API. Not for use outside Foresolve. */
@NullMarked
package org.foresolve.internal.simd;

import org.jspecify.annotations.NullMarked;
