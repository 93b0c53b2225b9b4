package org.foresolve.io.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of values that knows where it came from, so that a message can point there.
 *
 * @param file what messages call its file
 * @param number its line in that file, from 1
 * @param cells each counts as its {@code toString()}, and null as empty
 */
public record Line(String file, long number, List<? extends @Nullable Object> cells) {}
