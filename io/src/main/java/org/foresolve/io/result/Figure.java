package org.foresolve.io.result;

import org.foresolve.support.Figures;

/**
 * A number that is already worded for people, and is aligned as a number.
 *
 * @param text such as {@code 4.20%}
 */
record Figure(String text) {
    static Figure percent(double fraction) {
        return new Figure(Figures.percent(fraction));
    }

    static Figure percent(double fraction, double halfWidth) {
        return new Figure(Figures.percent(fraction) + " ± " + Figures.fixed(100 * halfWidth, 2));
    }

    @Override
    public String toString() {
        return text;
    }
}
