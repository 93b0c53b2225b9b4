/** From features to costs: encoding, scaling, networks, and how wrong their predictions tend to be. */
@NullMarked
package org.foresolve.predict;

import org.jspecify.annotations.NullMarked;
