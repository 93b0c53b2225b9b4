/** Road networks in the DIMACS and TNTP formats. */
@NullMarked
package org.foresolve.io.road;

import org.jspecify.annotations.NullMarked;
