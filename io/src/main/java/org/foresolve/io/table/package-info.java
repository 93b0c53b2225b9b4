/** Reads tables as spreadsheets, databases and data frames save them. */
@NullMarked
package org.foresolve.io.table;

import org.jspecify.annotations.NullMarked;
