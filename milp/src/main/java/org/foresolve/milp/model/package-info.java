/** Linear and mixed-integer models as immutable values, and their builder. */
@NullMarked
package org.foresolve.milp.model;

import org.jspecify.annotations.NullMarked;
