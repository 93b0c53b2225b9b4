package org.foresolve.support;

import java.util.Optional;

/** Keeps results between runs. It may be called from several threads, and may forget. */
public interface Store {
    /** Keeps nothing. */
    Store NONE = new Store() {
        @Override
        public Optional<Fields> get(String key) {
            return Optional.empty();
        }

        @Override
        public void put(String key, Fields value) {}
    };

    /** Returns what was put under a key, which consists of letters, digits and hyphens. */
    Optional<Fields> get(String key);

    void put(String key, Fields value);

    /** Returns whether it is to be used for everything, and not just for slow fronts and long trainings. */
    default boolean isEager() {
        return false;
    }
}
