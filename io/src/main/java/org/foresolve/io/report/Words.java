package org.foresolve.io.report;

import java.util.List;

/** Phrases for pages. */
final class Words {
    private Words() {}

    /** Returns "a, b and c". */
    static String and(List<String> names) {
        int last = names.size() - 1;
        return last == 0 ? names.get(0) : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
