/** What training leaves: a model that turns new instances into options. */
@NullMarked
package org.foresolve.model;

import org.jspecify.annotations.NullMarked;
