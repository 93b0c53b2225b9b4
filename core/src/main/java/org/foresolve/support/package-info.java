/** What every other package needs: errors, names, stored values and threads. */
@NullMarked
package org.foresolve.support;

import org.jspecify.annotations.NullMarked;
