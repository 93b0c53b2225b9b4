package org.foresolve.io.table;

import tools.jackson.core.io.NumberInput;

/** Reads numbers exactly, in the spellings of programs and of spreadsheets. */
final class Numeral {
    static final char NO_MARK = 0;

    private static final long LARGEST_EXACT = 1L << 53;
    private static final int MOST_DIGITS = 18;
    private static final int LONGEST = 400;
    private static final int GROUP = 3;
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18
    };

    private Numeral() {}

    /** Returns the number that the characters spell with this decimal mark, or NaN. */
    static double parse(char[] chars, int from, int to, char mark) {
        boolean negative = from < to && chars[from] == '-';
        int first = negative ? from + 1 : from;
        int point = -1;
        long digits = 0;
        for (int i = first; i < to; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') {
                digits = 10 * digits + (c - '0');
            } else if (c == mark && point < 0) {
                point = i;
            } else {
                return parseFormatted(chars, from, to, mark);
            }
        }
        int count = to - first - (point < 0 ? 0 : 1);
        if (count == 0 || count > MOST_DIGITS || digits > LARGEST_EXACT) {
            return parseFormatted(chars, from, to, mark);
        }
        // Both operands are exact, so the quotient is correctly rounded (Clinger, 1990).
        double value = point < 0 ? (double) digits : (double) digits / POWERS_OF_TEN[to - point - 1];
        return negative ? -value : value;
    }

    /** Returns the only decimal mark with which the characters are a number, or {@link #NO_MARK}. */
    static char provenMark(char[] chars, int from, int to) {
        boolean point = !Double.isNaN(parse(chars, from, to, '.'));
        boolean comma = !Double.isNaN(parse(chars, from, to, ','));
        return point == comma ? NO_MARK : point ? '.' : ',';
    }

    static boolean isNumber(char[] chars, int from, int to) {
        return !Double.isNaN(parse(chars, from, to, '.')) || !Double.isNaN(parse(chars, from, to, ','));
    }

    /** Takes off signs, brackets, currency and per cent. */
    private static double parseFormatted(char[] chars, int from, int to, char mark) {
        if (to - from > LONGEST) {
            return Double.NaN;
        }
        boolean signed = to - from > 2 && chars[from] == '(' && chars[to - 1] == ')';
        boolean negative = signed;
        int start = signed ? from + 1 : from;
        int end = signed ? to - 1 : to;
        for (; start < end; start++) {
            char c = chars[start];
            if (!signed && (c == '-' || c == '+' || c == '\u2212')) {
                signed = true;
                negative = c != '+';
            } else if (!isDecoration(c)) {
                break;
            }
        }
        boolean percent = start < end && chars[end - 1] == '%';
        end -= percent ? 1 : 0;
        while (start < end && isDecoration(chars[end - 1])) {
            end--;
        }
        double value = parseUnsigned(chars, start, end, mark, percent);
        return negative ? -value : value;
    }

    private static double parseUnsigned(char[] chars, int from, int to, char mark, boolean percent) {
        char[] plain = new char[to - from + 3];
        int length = 0;
        int i = from;
        for (int run = 0; i < to; i++) {
            if (isDigit(chars[i])) {
                plain[length++] = chars[i];
                run++;
            } else if (isGroupMark(chars[i], mark)
                    && run > 0
                    && run <= GROUP
                    && plain[0] != '0'
                    && isGroup(chars, i + 1, to)) {
                run = 0;
            } else {
                break;
            }
        }
        int digits = length;
        if (i < to && chars[i] == mark) {
            plain[length++] = '.';
            for (i++; i < to && isDigit(chars[i]); i++, digits++) {
                plain[length++] = chars[i];
            }
        }
        if (digits == 0 || (i < to && (percent || !isExponent(chars, i, to)))) {
            return Double.NaN;
        }
        if (percent) {
            "e-2".getChars(0, 3, plain, length);
            length += 3;
        }
        System.arraycopy(chars, i, plain, length, to - i);
        return NumberInput.parseDouble(plain, 0, length + to - i, true);
    }

    private static boolean isGroup(char[] chars, int from, int to) {
        return skipDigits(chars, from, to) == from + GROUP;
    }

    private static boolean isExponent(char[] chars, int from, int to) {
        int first = from + 1 < to && (chars[from + 1] == '-' || chars[from + 1] == '+') ? from + 2 : from + 1;
        return (chars[from] == 'e' || chars[from] == 'E') && first < to && skipDigits(chars, first, to) == to;
    }

    private static int skipDigits(char[] chars, int from, int to) {
        int i = from;
        while (i < to && isDigit(chars[i])) {
            i++;
        }
        return i;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isGroupMark(char c, char mark) {
        return c != mark && (c == ',' || c == '.' || c == '\'' || c == '\u2019' || Row.isSpace(c));
    }

    private static boolean isDecoration(char c) {
        return !isDigit(c) && (Row.isSpace(c) || Character.getType(c) == Character.CURRENCY_SYMBOL);
    }
}
