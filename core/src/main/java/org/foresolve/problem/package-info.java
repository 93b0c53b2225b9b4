/** What is decided, and the solvers that decide it for known costs. */
@NullMarked
package org.foresolve.problem;

import org.jspecify.annotations.NullMarked;
