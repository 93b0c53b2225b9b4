package org.foresolve.train;

import org.foresolve.support.Names;

/** What estimates the costs. */
public enum Predictor {
    /** Each cost's historical mean. */
    AVERAGE,
    /** The user's own forecast columns. */
    FORECAST,
    LINEAR,
    /** A network with rectified hidden layers. */
    MLP;

    boolean isNetwork() {
        return this == LINEAR || this == MLP;
    }

    @Override
    public String toString() {
        return Names.of(this);
    }
}
