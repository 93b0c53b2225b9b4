/** Synthetic studies, and the papers' experiments on them. */
@NullMarked
package org.foresolve.study;

import org.jspecify.annotations.NullMarked;
