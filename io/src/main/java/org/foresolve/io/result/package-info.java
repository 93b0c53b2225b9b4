/** Results as tables for people, and as CSV and JSON for programs. */
@NullMarked
package org.foresolve.io.result;

import org.jspecify.annotations.NullMarked;
