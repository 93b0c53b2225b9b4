/** Decision rules: the ways from predictions to a few options. */
@NullMarked
package org.foresolve.decide;

import org.jspecify.annotations.NullMarked;
