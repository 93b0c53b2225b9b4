/** Turns tables into instances: histories, known costs and new instances. */
@NullMarked
package org.foresolve.io.history;

import org.jspecify.annotations.NullMarked;
