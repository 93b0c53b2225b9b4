/** Helpers for the tests of every module. */
@NullMarked
package org.foresolve.testkit;

import org.jspecify.annotations.NullMarked;
