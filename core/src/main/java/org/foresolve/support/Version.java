package org.foresolve.support;

/** This release of Foresolve. */
public final class Version {
    public static final String CURRENT = "0.1.0";

    private Version() {}
}
