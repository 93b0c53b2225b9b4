package org.foresolve.io.table;

/** Reads numbers exactly, in the spellings of programs and of spreadsheets. */
final class Numeral {
    static final char NO_MARK = 0;

    private static final long LARGEST_EXACT = 1L << 53;
    private static final long FULL = Long.MAX_VALUE / 10;
    private static final int FRACTION_BITS = 52;
    private static final int LONGEST = 400;
    private static final int GROUP = 3;

    /** As far as they are exact in a double. */
    private static final long[] POWERS_OF_FIVE = new long[23];

    static {
        POWERS_OF_FIVE[0] = 1;
        for (int power = 1; power < POWERS_OF_FIVE.length; power++) {
            POWERS_OF_FIVE[power] = 5 * POWERS_OF_FIVE[power - 1];
        }
    }

    private Numeral() {}

    /** Returns the number that the characters spell with this decimal mark, or NaN. */
    static double parse(char[] chars, int from, int to, char mark) {
        boolean negative = from < to && chars[from] == '-';
        int first = negative ? from + 1 : from;
        int point = -1;
        long digits = 0;
        int end = first;
        for (; end < to; end++) {
            char c = chars[end];
            if (c >= '0' && c <= '9' && digits < FULL) {
                digits = 10 * digits + (c - '0');
            } else if (c == mark && point < 0) {
                point = end;
            } else {
                break;
            }
        }
        int places = (point < 0 ? 0 : end - point - 1) - (end == to ? 0 : shortExponent(chars, end, to));
        double value = end - first == (point < 0 ? 0 : 1) ? Double.NaN : shifted(digits, places);
        return Double.isNaN(value) ? parseFormatted(chars, from, to, mark) : negative ? -value : value;
    }

    /** Returns the value of an exponent such as {@code e-05}, or a huge one for anything else. */
    private static int shortExponent(char[] chars, int from, int to) {
        if (to - from != 4 || isDigit(chars[from + 1]) || !isExponent(chars, from, to)) {
            return Integer.MAX_VALUE;
        }
        int size = 10 * (chars[to - 2] - '0') + (chars[to - 1] - '0');
        return chars[from + 1] == '-' ? -size : size;
    }

    /** Returns the double nearest to {@code digits / 10^places}, or NaN in the rare cases that need more bits. */
    private static double shifted(long digits, int places) {
        if (places < 0 || places >= POWERS_OF_FIVE.length) {
            return Double.NaN;
        }
        long divisor = POWERS_OF_FIVE[places];
        double quotient = (double) digits / (double) divisor;
        if (digits <= LARGEST_EXACT) {
            // Both operands are exact, so the quotient is correctly rounded (Clinger, 1990).
            return quotient / (double) (1L << places);
        }
        // The quotient is off by two units at most, so its remainder is small, and right even where the products wrap.
        long bits = Double.doubleToRawLongBits(quotient);
        long fraction = bits & ((1L << FRACTION_BITS) - 1);
        int shift = FRACTION_BITS + Double.MAX_EXPONENT - (int) (bits >>> FRACTION_BITS);
        if (shift < 0 || fraction < 3 || fraction > (1L << FRACTION_BITS) - 3) {
            return Double.NaN;
        }
        long remainder = (digits << shift) - (fraction + (1L << FRACTION_BITS)) * divisor;
        long correction = (2 * remainder + 5 * divisor) / (2 * divisor) - 2;
        return Double.longBitsToDouble(bits + correction) / (double) (1L << places);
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
        return Double.parseDouble(new String(plain, 0, length + to - i));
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
