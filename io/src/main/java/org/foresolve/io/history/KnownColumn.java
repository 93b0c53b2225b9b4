package org.foresolve.io.history;

import org.foresolve.data.Feature;
import org.foresolve.io.table.NameIndex;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;

/** A feature that is read as the history's was. */
final class KnownColumn extends FeatureColumn {
    private final Feature.Kind kind;
    private final Habits habits;
    private final Levels levels = new Levels();
    private final NameIndex known = new NameIndex();
    private DateOrder order;

    KnownColumn(Table table, Feature feature, Habits habits) {
        super(table, feature.name(), table.column(feature.name()));
        this.kind = feature.kind();
        this.habits = habits;
        this.order = habits.dates();
        for (int category = 0; category < habits.categories().size(); category++) {
            known.put(habits.categories().get(category), category);
        }
    }

    @Override
    double read(long instance) {
        if (kind == Feature.Kind.CATEGORY) {
            return code(levels, instance);
        }
        if (kind == Feature.Kind.DATE) {
            return table.isMissing(column) ? Double.NaN : date();
        }
        double truth = habits.flag() ? Spelling.truth(table.text(column)) : Double.NaN;
        return Double.isNaN(truth) ? table.numberOrNaN(column) : truth;
    }

    @Override
    Feature.Kind kind() {
        return kind;
    }

    @Override
    double number(double cell) {
        return cell;
    }

    @Override
    String category(int code) {
        String text = levels.texts().get(code);
        int category = known.find(text);
        return category < 0 ? text : habits.categories().get(category);
    }

    private double date() {
        String text = table.text(column);
        double days = Dates.days(text, order);
        if (Double.isNaN(days)) {
            order = order.settledBy(table.sample(column));
            days = Dates.days(text, order);
        }
        if (!Double.isNaN(days)) {
            return days;
        }
        String fault = order == DateOrder.UNSTATED
                ? " may have its day or its month first"
                : " is not " + order + " as the other dates are";
        throw table.error(
                column,
                table.quote(column) + (Dates.isDate(text) ? fault : " is not a date")
                        + ". Write it as year-month-day, such as 2024-01-31.");
    }
}
