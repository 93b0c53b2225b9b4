/** Pages that show options and scores, each one file that works offline. */
@NullMarked
package org.foresolve.io.report;

import org.jspecify.annotations.NullMarked;
