package org.foresolve.io.report;

import java.util.List;
import java.util.Map;

/** A kind of report. */
interface Page {
    /** About how many bytes of data a page may hold. */
    int ROOM = 3_000_000;

    /** Returns the name that its template and its main script share. */
    String name();

    /** Returns the scripts that the main one needs, besides those that every page has. */
    List<String> scripts();

    /** Returns what to show in about so many bytes. */
    Content content(int room);

    /**
     * What a page shows.
     *
     * @param words what its template is filled with
     * @param data what its scripts draw
     */
    record Content(Map<String, Object> words, Map<String, Object> data) {}
}
