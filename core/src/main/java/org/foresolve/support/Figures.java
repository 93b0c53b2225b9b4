package org.foresolve.support;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as people read them, the same in every locale. */
public final class Figures {
    private Figures() {}

    /** Returns a number to some significant digits, without an exponent or trailing zeros; whole parts stay whole. */
    public static String rounded(double value, int digits) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "-" : value > 0 ? "inf" : "-inf";
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(digits));
        return (rounded.scale() < 0 ? BigDecimal.valueOf(value).setScale(0, RoundingMode.HALF_UP) : rounded)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns a number with a fixed count of decimals. */
    public static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .toPlainString()
                : rounded(value, 1);
    }

    /** Returns a fraction as a percentage with two decimals. */
    public static String percent(double fraction) {
        return fixed(100 * fraction, 2) + (Double.isFinite(fraction) ? "%" : "");
    }

    /** Returns a count with its noun, such as "1 instance" or "3 instances". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
