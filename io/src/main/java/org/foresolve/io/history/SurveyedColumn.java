package org.foresolve.io.history;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.TreeSet;
import org.foresolve.data.Feature;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;
import org.jspecify.annotations.Nullable;

/** A feature of a history, whose kind is found from its cells. */
final class SurveyedColumn extends FeatureColumn {
    private static final String OR_CATEGORICAL = " If the column holds categories, list it in data.categorical.";
    private static final String CORRECT_IT = " Correct it, or leave the cell empty if the value is unknown.";

    private final boolean categorical;
    private DateOrder order;
    private State state = State.EMPTY;
    private Levels levels = new Levels();
    private boolean binary = true;
    private boolean gaps;
    private Feature.@Nullable Kind kind;
    private double[] numbers = {};
    private List<String> categories = List.of();

    private enum State {
        EMPTY,
        NUMBERS,
        TEXTS,
        IDS
    }

    SurveyedColumn(Table table, String name, int column, boolean categorical, DateOrder order) {
        super(table, name, column);
        this.categorical = categorical;
        this.order = order;
    }

    @Override
    double read(long instance) {
        if (state != State.NUMBERS) {
            return readOther(instance);
        }
        double value = table.tryNumber(column);
        if (!Double.isFinite(value)) {
            return refuseUnlessMissing();
        }
        binary &= value == 0 || value == 1;
        return value;
    }

    /** Decides the kind, once every row has been read. */
    void settle() {
        if (state == State.NUMBERS) {
            kind = Feature.Kind.NUMBER;
        } else if (state == State.TEXTS) {
            kind = categorical ? Feature.Kind.CATEGORY : kindOfTexts(levels.texts());
        }
        if (kind == Feature.Kind.CATEGORY) {
            categories = levels.usualTexts();
        }
    }

    /** Returns why a feature without a kind has none. */
    String whyUseless() {
        if (state == State.EMPTY) {
            return "it is empty";
        }
        return levels.texts().size() == 1
                ? "it has only one value"
                : "its text differs in every instance, as an id does";
    }

    Habits habits() {
        return new Habits(
                kind == Feature.Kind.NUMBER && binary,
                kind == Feature.Kind.DATE ? order : DateOrder.UNSTATED,
                List.copyOf(new TreeSet<>(categories)));
    }

    @Override
    Feature.@Nullable Kind kind() {
        return kind;
    }

    @Override
    double number(double cell) {
        return state == State.NUMBERS || Double.isNaN(cell) ? cell : numbers[(int) cell];
    }

    @Override
    String category(int code) {
        return categories.get(code);
    }

    private double readOther(long instance) {
        if (state == State.EMPTY && !table.isMissing(column)) {
            boolean numeric = !categorical && (table.holdsOnlyNumbers(column) || looksNumeric(table.sample(column)));
            state = numeric ? State.NUMBERS : State.TEXTS;
            return read(instance);
        }
        if (levels.texts().size() == Levels.MOST
                && !categorical
                && !levels.recurs()
                && !Dates.isDate(table.text(column))) {
            state = State.IDS;
            levels = new Levels();
        }
        double code = state == State.TEXTS ? code(levels, instance) : Double.NaN;
        gaps |= Double.isNaN(code);
        return code;
    }

    private double refuseUnlessMissing() {
        try {
            return table.numberOrNaN(column);
        } catch (InputException e) {
            String text = table.text(column);
            throw Table.isNumber(text) || Spelling.isInfinity(text)
                    ? e
                    : new InputException(e.getMessage() + OR_CATEGORICAL, e);
        }
    }

    private Feature.@Nullable Kind kindOfTexts(List<String> texts) {
        numbers = new double[texts.size()];
        int flags = 0;
        int dates = 0;
        for (int code = 0; code < numbers.length; code++) {
            numbers[code] = Spelling.truth(texts.get(code));
            flags += Double.isNaN(numbers[code]) ? 0 : 1;
            dates += Dates.isDate(texts.get(code)) || !Double.isNaN(Dates.days(texts.get(code), order)) ? 1 : 0;
        }
        // N and F are both words for false, but together they are two categories.
        if (flags == texts.size()
                && (flags == 1 || Arrays.stream(numbers).distinct().count() == 2)) {
            return Feature.Kind.NUMBER;
        }
        if (2 * dates >= texts.size()) {
            order = order.settledBy(texts);
            for (int code = 0; code < numbers.length; code++) {
                numbers[code] = date(texts.get(code));
            }
            return Feature.Kind.DATE;
        }
        refuseNumbers(texts);
        return levels.recurs() && (gaps || texts.size() > 1) ? Feature.Kind.CATEGORY : null;
    }

    private double date(String text) {
        double days = Dates.days(text, order);
        if (!Double.isNaN(days)) {
            return days;
        }
        if (order == DateOrder.UNSTATED && Dates.isDate(text)) {
            throw refusal(
                    text,
                    " may have its day or its month first, and the column does not show which. Set"
                            + " data.date-format to dd/MM/yyyy or MM/dd/yyyy.");
        }
        throw refusal(text, " is not a date like the rest of the column." + CORRECT_IT + OR_CATEGORICAL);
    }

    /** Refuses numbers that came after a long run of words, and numbers that all carry one unit. */
    private void refuseNumbers(List<String> texts) {
        if (looksNumeric(texts)) {
            String word = texts.stream()
                    .filter(text -> !Table.isNumber(text))
                    .findFirst()
                    .orElse(texts.get(0));
            throw refusal(word, " is not a number like the rest of the column." + CORRECT_IT + OR_CATEGORICAL);
        }
        String unit = unit(texts.get(0));
        if (texts.size() > 2
                && !unit.isEmpty()
                && texts.stream().allMatch(text -> unit(text).equals(unit))) {
            throw refusal(
                    texts.get(0), " is a number with a unit. Take '" + unit + "' out of the cells." + OR_CATEGORICAL);
        }
    }

    private InputException refusal(String text, String sentences) {
        return table.error(levels.firstLine(text), column, Table.quote(text) + sentences);
    }

    /** Counts distinct texts, so that one word for "unknown" does not outvote the numbers however often it stands. */
    private static boolean looksNumeric(List<String> texts) {
        int numbers = 0;
        int words = 0;
        boolean flags = true;
        for (String text : new HashSet<>(texts)) {
            numbers += Table.isNumber(text) ? 1 : 0;
            words += Table.isNumber(text) ? 0 : 1;
            flags &= !Double.isNaN(Spelling.truth(text));
        }
        return words == 0 || (numbers >= words && !flags);
    }

    /** Returns what follows the number in a text such as {@code 12 kWh}; "" for any other text. */
    private static String unit(String text) {
        int end = text.length();
        while (end > 0 && !Character.isDigit(text.charAt(end - 1))) {
            end--;
        }
        return Table.isNumber(text.substring(0, end)) ? text.substring(end).strip() : "";
    }
}
