package org.foresolve.train;

import org.foresolve.model.Provenance;

/**
 * Something that was learned.
 *
 * @param value what it is
 * @param curve how its validation figure went
 */
record Fitted<T>(T value, Provenance.Curve curve) {
    <U> Fitted<U> as(U made) {
        return new Fitted<>(made, curve);
    }
}
