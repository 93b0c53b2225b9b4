package org.foresolve.task;

import org.foresolve.support.Names;

/** How the size of an adversary's move is measured. */
public enum Norm {
    L1,
    L2,
    LINF;

    @Override
    public String toString() {
        return Names.of(this);
    }
}
