package org.foresolve.data;

import org.foresolve.support.Names;

/**
 * One thing that is known before deciding.
 *
 * @param name its column
 * @param kind how its values are held and learned from
 */
public record Feature(String name, Kind kind) {
    /** How a feature's values are held and learned from. */
    public enum Kind {
        /** A number; a boolean is 0 or 1. */
        NUMBER,
        /** Days since 1970-01-01, with the time of day as the fraction. The model derives calendar features. */
        DATE,
        CATEGORY;

        @Override
        public String toString() {
            return Names.of(this);
        }
    }

    public static Feature number(String name) {
        return new Feature(name, Kind.NUMBER);
    }

    public static Feature category(String name) {
        return new Feature(name, Kind.CATEGORY);
    }
}
