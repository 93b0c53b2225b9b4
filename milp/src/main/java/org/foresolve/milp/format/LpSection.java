package org.foresolve.milp.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sections of an LP file, with the headings that writers give them. */
enum LpSection {
    MINIMIZE("minimize", "minimise", "minimum", "min"),
    MAXIMIZE("maximize", "maximise", "maximum", "max"),
    CONSTRAINTS("subject to", "such that", "st", "s.t.", "st.", "lazy constraints", "user cuts"),
    BOUNDS("bounds", "bound"),
    GENERAL_CONSTRAINTS("general constraints", "general constraint", "gencons", "g.c."),
    INTEGERS("generals", "general", "gen", "integers", "integer"),
    BINARIES("binaries", "binary", "bin"),
    SEMI_CONTINUOUS("semi - continuous", "semis", "semi"),
    SPECIAL_ORDERED_SETS("sos"),
    PIECEWISE_LINEAR("pwlobj", "pwl"),
    SCENARIO("scenario"),
    END("end");

    private static final List<Heading> HEADINGS = headings();

    /** One spelling of a section's heading, token by token. */
    record Heading(LpSection section, String[] words) {
        boolean comesNext(LpTokens tokens) {
            for (int word = 0; word < words.length; word++) {
                if (!tokens.peek(word).is(words[word])) {
                    return false;
                }
            }
            return true;
        }
    }

    private final String spellings;

    LpSection(String... spellings) {
        this.spellings = String.join(",", spellings);
    }

    /** Returns the heading that the next tokens spell, if any. */
    static @Nullable Heading spelledBy(LpTokens tokens) {
        for (Heading heading : HEADINGS) {
            if (heading.comesNext(tokens)) {
                return heading;
            }
        }
        return null;
    }

    private static List<Heading> headings() {
        List<Heading> headings = new ArrayList<>();
        for (LpSection section : values()) {
            for (String spelling : section.spellings.split(",", -1)) {
                headings.add(new Heading(section, spelling.split(" ", -1)));
            }
        }
        return headings;
    }
}
