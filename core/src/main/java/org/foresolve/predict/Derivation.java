package org.foresolve.predict;

import java.time.DayOfWeek;
import java.util.List;
import org.foresolve.data.Feature;

/** A way to get one input of a network from a numeric feature. */
public enum Derivation {
    VALUE,
    IS_MISSING,
    YEAR_SINE,
    YEAR_COSINE,
    DAY_SINE,
    DAY_COSINE,
    MONDAY,
    TUESDAY,
    WEDNESDAY,
    THURSDAY,
    FRIDAY,
    SATURDAY,
    SUNDAY;

    public static final double DAYS_PER_YEAR = 365.2425;

    /** The weekday of day 0, 1970-01-01, where Monday is 0. */
    public static final int FIRST_WEEKDAY = 3;

    /** Returns what is learned from a feature of this kind. A date's own value would only be a trend to extrapolate. */
    static List<Derivation> of(Feature.Kind kind) {
        List<Derivation> all = List.of(values());
        return kind == Feature.Kind.DATE ? all.subList(1, all.size()) : all.subList(0, 2);
    }

    /** Returns the input, which is NaN where the feature is and the input depends on its value. */
    double apply(double value) {
        if (this == VALUE) {
            return value;
        }
        if (Double.isNaN(value)) {
            return this == IS_MISSING ? 1 : Double.NaN;
        }
        return this == IS_MISSING ? 0 : ofDate(value);
    }

    private double ofDate(double days) {
        double timeOfDay = days - Math.floor(days);
        return switch (this) {
            case YEAR_SINE -> StrictMath.sin(2 * Math.PI * days / DAYS_PER_YEAR);
            case YEAR_COSINE -> StrictMath.cos(2 * Math.PI * days / DAYS_PER_YEAR);
            case DAY_SINE -> StrictMath.sin(2 * Math.PI * timeOfDay);
            case DAY_COSINE -> StrictMath.cos(2 * Math.PI * timeOfDay);
            default ->
                DayOfWeek.valueOf(name()) == DayOfWeek.MONDAY.plus((long) Math.floor(days) + FIRST_WEEKDAY) ? 1 : 0;
        };
    }
}
