package org.foresolve.io.history;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import org.foresolve.data.Feature;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;
import org.foresolve.support.InputException;
import org.jspecify.annotations.Nullable;

/** A feature of a history, whose kind is found from its cells. */
final class SurveyedColumn extends FeatureColumn {
    private static final String OR_CATEGORICAL = " If the column holds categories, list it in data.categorical.";

    private final boolean categorical;
    private DateOrder order;
    private State state;
    private boolean binary = true;
    private Feature.@Nullable Kind kind;
    private double[] numbers = {};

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
        this.state = State.EMPTY;
    }

    @Override
    double read(long instance) {
        if (state != State.NUMBERS) {
            return readOther(instance);
        }
        double value = table.tryNumber(column);
        binary &= !(value < 0 || value > 1 || (value > 0 && value < 1));
        return Double.isFinite(value) ? value : refuseUnlessMissing();
    }

    /** Decides the kind, once every row has been read. */
    void settle() {
        if (state == State.NUMBERS) {
            kind = Feature.Kind.NUMBER;
        } else if (state == State.TEXTS) {
            kind = categorical ? Feature.Kind.CATEGORY : kindOfTexts(levels.texts());
        }
    }

    boolean isEmpty() {
        return state == State.EMPTY;
    }

    /** Returns what a {@link KnownColumn} needs besides the kind. */
    String spelling() {
        return kind == Feature.Kind.DATE ? order.toString() : kind == Feature.Kind.NUMBER && binary ? FLAG : "";
    }

    @Override
    Feature.@Nullable Kind kind() {
        return kind;
    }

    @Override
    double number(double cell) {
        return numbers.length == 0 || Double.isNaN(cell) ? cell : numbers[(int) cell];
    }

    private double readOther(long instance) {
        if (state == State.EMPTY && !table.isMissing(column)) {
            boolean numeric = !categorical
                    && (table.holdsOnlyNumbers(column) || mostlyNumbers(new HashSet<>(table.sample(column))));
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
        return state == State.TEXTS ? code(instance) : Double.NaN;
    }

    private double refuseUnlessMissing() {
        try {
            return table.numberOrNaN(column);
        } catch (InputException e) {
            throw Spelling.isInfinity(table.text(column)) ? e : new InputException(e.getMessage() + OR_CATEGORICAL, e);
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
        if (flags == texts.size()) {
            return Feature.Kind.NUMBER;
        }
        if (2 * dates >= texts.size()) {
            order = order.settledBy(texts);
            for (int code = 0; code < numbers.length; code++) {
                numbers[code] = date(texts.get(code));
            }
            return Feature.Kind.DATE;
        }
        if (mostlyNumbers(texts)) {
            throw refusal(
                    firstWord(texts),
                    " is not a number, unlike the rest of the column. Correct it, or leave the"
                            + " cell empty if the value is unknown." + OR_CATEGORICAL);
        }
        return levels.recurs() ? Feature.Kind.CATEGORY : null;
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
        throw refusal(
                text,
                " is not a date like the rest of the column. Correct it, or leave the cell empty if the"
                        + " value is unknown." + OR_CATEGORICAL);
    }

    private InputException refusal(String text, String sentences) {
        return table.error(levels.firstLine(text), column, Table.quote(text) + sentences);
    }

    /** Counts distinct texts, so that one word for "unknown" does not outvote the numbers however often it stands. */
    private static boolean mostlyNumbers(Collection<String> texts) {
        int count = 0;
        for (String text : texts) {
            count += Table.isNumber(text) ? 1 : 0;
        }
        return 2 * count >= texts.size();
    }

    private static String firstWord(List<String> texts) {
        int code = 0;
        while (code + 1 < texts.size() && Table.isNumber(texts.get(code))) {
            code++;
        }
        return texts.get(code);
    }
}
