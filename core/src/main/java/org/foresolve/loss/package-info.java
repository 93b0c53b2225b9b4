/** Decision-focused losses. A loss sees one cost vector and a solver, and knows nothing of networks or objectives. */
@NullMarked
package org.foresolve.loss;

import org.jspecify.annotations.NullMarked;
