/** Reads problem files, and the tables and models that they refer to. */
@NullMarked
package org.foresolve.io.problem;

import org.jspecify.annotations.NullMarked;
