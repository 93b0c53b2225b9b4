/** The {@code foresolve} command. Each subcommand is a short call into the library. */
@NullMarked
package org.foresolve.cli;

import org.jspecify.annotations.NullMarked;
