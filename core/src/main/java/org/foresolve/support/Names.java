package org.foresolve.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks up what users name, and helps when they misspell it. */
public final class Names {
    private static final int MOST_LISTED = 24;

    private Names() {}

    /** Returns the choice whose {@code toString()} is the name, in any letter case. */
    public static <T> T choose(String kind, String name, Collection<T> choices) {
        List<String> known = new ArrayList<>();
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(name.strip())) {
                return choice;
            }
            known.add(choice.toString());
        }
        throw unknown(kind, name, known);
    }

    /** Returns the error for a name that is not among the known ones. */
    public static InputException unknown(String kind, String name, Collection<String> known) {
        String hint = nearest(name, known)
                .map(near -> " Did you mean '" + near + "'?")
                .orElse("");
        return new InputException("Unknown " + kind + " '" + name + "'." + hint + " Known: " + list(known) + ".");
    }

    /** Returns the known name that a few keystrokes would turn the given one into, with a part of it left. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        String nearest = null;
        int fewest = Math.min(name.length() / 3 + 2, 6);
        for (String candidate : known) {
            if (Math.abs(candidate.length() - name.length()) < fewest) {
                int edits = edits(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (edits < fewest && edits < Math.max(name.length(), candidate.length())) {
                    fewest = edits;
                    nearest = candidate;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Joins names for a message, and cuts a long list short. */
    public static String list(Collection<String> names) {
        String shown = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? shown + " and " + (names.size() - MOST_LISTED) + " more" : shown;
    }

    /** Returns an unmodifiable copy, after checking that no name stands twice. */
    public static List<String> distinct(String kind, List<String> names) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new InputException("The " + kind + " '" + name + "' is named twice. Give each its own name.");
            }
        }
        return List.copyOf(names);
    }

    /** Returns how users spell a constant: {@code FRONT_RANGE} is {@code front-range}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        Arrays.setAll(row, length -> length);
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
