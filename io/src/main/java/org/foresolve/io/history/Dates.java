package org.foresolve.io.history;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.util.Locale;
import org.foresolve.io.table.Table;

/** Reads dates, with or without a time, in the spellings of programs and spreadsheets. A time zone is passed over. */
final class Dates {
    private static final int LONGEST = 60;
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int FIRST_SHORT_YEAR = 1970;

    private final String text;
    private int position;

    private Dates(String text) {
        this.text = text.toUpperCase(Locale.ROOT);
    }

    /** Returns days since 1970-01-01, with the time as the fraction; NaN if the text is no date or leaves it open. */
    static double days(String text, DateOrder order) {
        if (order == DateOrder.UNSTATED) {
            double days = days(text, DateOrder.DAY_FIRST);
            return days == days(text, DateOrder.MONTH_FIRST) ? days : Double.NaN;
        }
        if (text.length() > LONGEST) {
            return Double.NaN;
        }
        Dates reader = new Dates(text);
        return reader.date(order) + reader.seconds() / SECONDS_PER_DAY;
    }

    /** Returns whether a text is a date with its day or its month first. */
    static boolean isDate(String text) {
        return !Double.isNaN(days(text, DateOrder.DAY_FIRST)) || !Double.isNaN(days(text, DateOrder.MONTH_FIRST));
    }

    private double date(DateOrder order) {
        String first = part();
        first = named(first, DayOfWeek.values()) > 0 ? part() : first;
        boolean dotted = text.startsWith(".", position);
        String second = part();
        String third = part();
        if (named(first, Month.values()) > 0) {
            return day(third, first, second);
        }
        if (first.length() == 4 || (order == DateOrder.YEAR_FIRST && third.length() <= 2)) {
            return day(first, second, third);
        }
        if (dotted && third.length() == 2 && (first.length() == 1 || second.length() == 1)) {
            return Double.NaN; // A version or a section, such as 1.2.10.
        }
        boolean dayFirst = order != DateOrder.MONTH_FIRST || dotted || named(second, Month.values()) > 0;
        return dayFirst ? day(third, second, first) : day(third, first, second);
    }

    private static double day(String yearText, String monthText, String dayText) {
        int year = integer(yearText);
        int month = Math.max(integer(monthText), named(monthText, Month.values()));
        int day = integer(dayText);
        if (year < 0 || yearText.length() % 2 != 0 || month < 1 || month > 12) {
            return Double.NaN;
        }
        year = yearText.length() == 2 ? FIRST_SHORT_YEAR + Math.floorMod(year - FIRST_SHORT_YEAR, 100) : year;
        LocalDate start = LocalDate.of(year, month, 1);
        return day < 1 || day > start.lengthOfMonth() ? Double.NaN : (double) (start.toEpochDay() + day - 1);
    }

    private double seconds() {
        if (position == text.length()) {
            return 0;
        }
        skip("T");
        int hour = integer(part());
        int minute = skip(":") ? integer(run()) : -1;
        int second = skip(":") ? integer(run()) : 0;
        double fraction = skip(".") ? Table.plainNumber("0." + run()) : 0;
        String rest = text.substring(position).strip();
        if (rest.startsWith("AM") || rest.startsWith("PM")) {
            hour = hour < 1 || hour > 12 ? -1 : hour % 12 + (rest.startsWith("PM") ? 12 : 0);
        }
        boolean valid = hour >= 0 && hour <= 24 && minute >= 0 && minute < 60 && second >= 0 && second <= 60;
        return valid ? 3600 * hour + 60 * minute + second + fraction : Double.NaN;
    }

    /** Returns the next digits or letters after any punctuation. */
    private String part() {
        while (position < text.length() && " -/.,\u00a0".indexOf(text.charAt(position)) >= 0) {
            position++;
        }
        String part = run();
        if (integer(part) >= 0 && !(skip("ST") || skip("ND") || skip("RD"))) {
            skip("TH");
        }
        return part;
    }

    private String run() {
        int start = position;
        boolean digits = start < text.length() && Character.isDigit(text.charAt(start));
        while (position < text.length()
                && (digits ? Character.isDigit(text.charAt(position)) : Character.isLetter(text.charAt(position)))) {
            position++;
        }
        return text.substring(start, position);
    }

    private boolean skip(String expected) {
        boolean found = text.startsWith(expected, position);
        position += found ? expected.length() : 0;
        return found;
    }

    /** Returns the number that up to four digits spell, or -1. */
    private static int integer(String part) {
        return part.isEmpty() || part.length() > 4 || !Character.isDigit(part.charAt(0)) ? -1 : Integer.parseInt(part);
    }

    /** Returns which English name a word of three letters or more starts, counted from 1; or -1. */
    private static int named(String word, Enum<?>[] names) {
        for (int i = 0; i < names.length && word.length() >= 3; i++) {
            if (names[i].name().startsWith(word)) {
                return i + 1;
            }
        }
        return -1;
    }
}
