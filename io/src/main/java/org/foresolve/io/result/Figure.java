package org.foresolve.io.result;

import org.foresolve.evaluate.Metric;
import org.foresolve.evaluate.Scores;
import org.foresolve.score.Interval;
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

    static Figure of(Scores scores, Metric metric, Interval interval) {
        return new Figure(scores.words(metric, interval.mean()) + " ± "
                + scores.words(metric, interval.halfWidth()).replace("%", ""));
    }

    @Override
    public String toString() {
        return text;
    }
}
