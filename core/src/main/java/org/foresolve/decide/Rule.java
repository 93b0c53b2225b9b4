package org.foresolve.decide;

import org.foresolve.support.Names;

/** A way to turn predictions into options. */
public enum Rule {
    /** The best weighted sum for each of several preferences. */
    WEIGHTED,
    /** The options that together do best over scenarios of the costs. */
    HEDGED,
    /** The best weighted sum of worst cases for each of several preferences. */
    ROBUST;

    @Override
    public String toString() {
        return Names.of(this);
    }
}
