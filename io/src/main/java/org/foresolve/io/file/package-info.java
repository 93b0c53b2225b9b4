/** Writing files so that nothing is lost, and storing models. */
@NullMarked
package org.foresolve.io.file;

import org.jspecify.annotations.NullMarked;
