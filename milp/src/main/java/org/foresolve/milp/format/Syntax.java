package org.foresolve.milp.format;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.support.InputException;

/** What the formats have in common. */
final class Syntax {
    private Syntax() {}

    static boolean isInfinity(String word) {
        return word.equalsIgnoreCase("inf") || word.equalsIgnoreCase("infinity");
    }

    /** Reads a bound or a right-hand side, which may be infinite. */
    static double limit(String text) {
        boolean signed = text.startsWith("-") || text.startsWith("+");
        double value = isInfinity(signed ? text.substring(1) : text)
                ? (text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY)
                : decimal(text);
        return Math.abs(value) >= LinearModel.INFINITE ? value * Double.POSITIVE_INFINITY : value;
    }

    static double coefficient(String text) {
        double value = limit(text);
        if (Double.isInfinite(value)) {
            throw new InputException("The coefficient " + text + " is too large. Give a number smaller than 1e20.");
        }
        return value;
    }

    /** Splits a line at its blanks. */
    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (int start = 0, end = 0; end <= text.length(); end++) {
            if (end == text.length() || text.charAt(end) <= ' ') {
                if (end > start) {
                    words.add(text.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }

    static InputException unsupported(String what) {
        return new InputException(what + " are not supported. Rewrite the model with linear constraints on continuous,"
                + " integer and binary variables.");
    }

    private static double decimal(String text) {
        try {
            // Java would also take NaN, hexadecimal digits and a trailing f or d. Fortran writes 1D3 for 1E3.
            char last = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
            if ((last == '.' || (last >= '0' && last <= '9')) && text.indexOf('x') < 0 && text.indexOf('X') < 0) {
                return Double.parseDouble(text.replace('D', 'E').replace('d', 'e'));
            }
        } catch (NumberFormatException e) {
            throw new InputException("'" + text + "' is not a number.", e);
        }
        throw new InputException("'" + text + "' is not a number.");
    }
}
