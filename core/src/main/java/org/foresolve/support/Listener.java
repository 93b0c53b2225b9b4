package org.foresolve.support;

/** Hears how long work is going. It may be called from several threads. */
public interface Listener {
    Listener SILENT = new Listener() {};

    /** Reports that {@code done} of {@code total} steps of a stage are done. A stage may end early. */
    default void progress(String stage, int done, int total) {}

    /** Reports something that the user should know. */
    default void note(String message) {}
}
