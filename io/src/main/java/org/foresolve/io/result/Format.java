package org.foresolve.io.result;

import org.foresolve.support.Names;

/** How results are written. */
public enum Format {
    TABLE,
    CSV,
    JSON,
    JSONL;

    @Override
    public String toString() {
        return Names.of(this);
    }
}
