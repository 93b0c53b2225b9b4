package org.foresolve.data;

import org.foresolve.support.Names;

/** How features relate to variables. */
public enum Layout {
    /** One row of features per instance. One network predicts all costs at once. */
    WIDE,
    /** One row of features per instance and variable. One network is shared by all variables. */
    LONG;

    @Override
    public String toString() {
        return Names.of(this);
    }
}
