/** Assigning agents to tasks, one to one. */
@NullMarked
package org.foresolve.problem.assignment;

import org.jspecify.annotations.NullMarked;
