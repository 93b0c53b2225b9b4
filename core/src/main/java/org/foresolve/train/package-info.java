/** Learns a model from a history. {@link org.foresolve.train.Trainer} is the way in. */
@NullMarked
package org.foresolve.train;

import org.jspecify.annotations.NullMarked;
