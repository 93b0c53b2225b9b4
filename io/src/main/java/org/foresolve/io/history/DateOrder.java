package org.foresolve.io.history;

import java.util.List;
import java.util.Locale;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** How a date such as 01/02/03 is meant. One that starts with a year of four digits, or names its month, needs none. */
public enum DateOrder {
    UNSTATED,
    DAY_FIRST,
    MONTH_FIRST,
    YEAR_FIRST;

    /** Returns the order of a format such as {@code dd/MM/yyyy}, {@code %m/%d/%Y} or {@code DD.MM.YY}. */
    public static DateOrder of(String format) {
        String letters = format.toLowerCase(Locale.ROOT);
        int day = letters.indexOf('d');
        int month = letters.contains("b") ? letters.indexOf('b') : letters.indexOf('m');
        int year = letters.indexOf('y');
        if (day < 0 || month < 0 || year < 0) {
            throw new InputException("The format '" + format + "' lacks the day, the month or the year. Write one such"
                    + " as dd/MM/yyyy or MM/dd/yyyy.");
        }
        return year < day && year < month ? YEAR_FIRST : day < month ? DAY_FIRST : MONTH_FIRST;
    }

    /** Restores a {@link #toString()}. */
    static DateOrder named(String name) {
        return Names.choose("order of dates", name, List.of(values()));
    }

    /** Returns this order if it is stated, or else the only one in which more of the texts are dates, if there is one. */
    DateOrder settledBy(List<String> texts) {
        if (this != UNSTATED) {
            return this;
        }
        int lead = 0;
        for (String text : texts) {
            lead += Double.isNaN(Dates.days(text, DAY_FIRST)) ? 0 : 1;
            lead -= Double.isNaN(Dates.days(text, MONTH_FIRST)) ? 0 : 1;
        }
        return lead > 0 ? DAY_FIRST : lead < 0 ? MONTH_FIRST : UNSTATED;
    }

    @Override
    public String toString() {
        return Names.of(this);
    }
}
