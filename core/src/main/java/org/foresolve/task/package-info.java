/** What the user wants: a problem, its objectives, and how to weigh and protect them. */
@NullMarked
package org.foresolve.task;

import org.jspecify.annotations.NullMarked;
