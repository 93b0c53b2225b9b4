package org.foresolve.io.table;

import java.text.Normalizer;
import java.util.Locale;

/** Which differences between two names do not matter. */
public final class Spelling {
    private static final String FORMULA_STARTS = "=+-@";

    private Spelling() {}

    /**
     * Returns what is left of a name without letter case, spaces, underscores and the padding of a number:
     * {@code Wind Speed} is {@code wind_speed}, and {@code 007} is {@code 7.0}. {@code x_1_23} is not {@code x_12_3}.
     */
    public static String key(String name) {
        String plain = withoutZeroFraction(isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFKC));
        StringBuilder key = new StringBuilder(plain.length());
        boolean gap = false;
        for (int i = NaturalOrder.skipZeros(plain, 0); i < plain.length(); i++) {
            char c = plain.charAt(i);
            if (gap && Numeral.isDigit(c) && !key.isEmpty() && Numeral.isDigit(key.charAt(key.length() - 1))) {
                key.append('_');
            }
            gap = c == '_' || Row.isSpace(c);
            if (!gap) {
                key.append(Character.toLowerCase(c));
            }
        }
        return key.toString();
    }

    /** Returns {@code 7} for {@code 7.0}, as pandas writes whole numbers in a column with gaps; other texts as they are. */
    public static String withoutZeroFraction(String text) {
        int point = text.length() - 2;
        if (point < 1 || !text.endsWith(".0")) {
            return text;
        }
        for (int i = text.charAt(0) == '-' ? 1 : 0; i < point; i++) {
            if (!Numeral.isDigit(text.charAt(i))) {
                return text;
            }
        }
        return text.substring(0, point);
    }

    /** Returns 1 for true or yes, 0 for false or no, and NaN for any other text. */
    public static double truth(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "y", "t", "1" -> 1;
            case "false", "no", "n", "f", "0" -> 0;
            default -> Double.NaN;
        };
    }

    /** Returns whether a text is one of the ways in which programs write an infinite number. */
    public static boolean isInfinity(String text) {
        String word = key(text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text);
        return word.equals("inf") || word.equals("infinity") || word.equals("\u221e");
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /** Takes off the apostrophe that keeps a spreadsheet from reading a name as a formula. */
    static String unprotected(String text) {
        boolean guarded = text.length() > 1 && text.charAt(0) == '\'' && FORMULA_STARTS.indexOf(text.charAt(1)) >= 0;
        return guarded ? text.substring(1) : text;
    }
}
