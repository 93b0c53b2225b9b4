/** The arithmetic under the networks. Not for use outside Foresolve. */
@NullMarked
package org.foresolve.internal.math;

import org.jspecify.annotations.NullMarked;
