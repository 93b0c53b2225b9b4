/** Instances with their raw features and realised costs. Scaling and encoding belong to the model. */
@NullMarked
package org.foresolve.data;

import org.jspecify.annotations.NullMarked;
