package org.foresolve.io.history;

import org.foresolve.data.Feature;
import org.foresolve.io.table.Spelling;
import org.foresolve.io.table.Table;

/** A feature that is read as the history's was. */
final class KnownColumn extends FeatureColumn {
    private final Feature.Kind kind;
    private final boolean flag;
    private DateOrder order;

    /** Takes what {@link SurveyedColumn#spelling()} gave. */
    KnownColumn(Table table, Feature feature, String spelling) {
        super(table, feature.name(), table.column(feature.name()));
        kind = feature.kind();
        flag = spelling.equals(FLAG);
        order = DateOrder.named(kind == Feature.Kind.DATE ? spelling : "");
    }

    @Override
    double read(long instance) {
        if (kind == Feature.Kind.CATEGORY) {
            return code(instance);
        }
        if (kind == Feature.Kind.DATE) {
            return table.isMissing(column) ? Double.NaN : date();
        }
        double truth = flag ? Spelling.truth(table.text(column)) : Double.NaN;
        return Double.isNaN(truth) ? table.numberOrNaN(column) : truth;
    }

    @Override
    Feature.Kind kind() {
        return kind;
    }

    private double date() {
        String text = table.text(column);
        double days = Dates.days(text, order);
        if (Double.isNaN(days)) {
            order = order.settledBy(table.sample(column));
            days = Dates.days(text, order);
        }
        if (Double.isNaN(days)) {
            String fault = !Dates.isDate(text)
                    ? " is not a date"
                    : order == DateOrder.UNSTATED
                            ? " may have its day or its month first"
                            : " is not " + order + " as the other dates are";
            throw table.error(
                    column, table.quote(column) + fault + ". Write it as year-month-day, such as 2024-01-31.");
        }
        return days;
    }
}
