package org.foresolve.io.history;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.io.table.TableFormat;
import org.foresolve.support.Fields;

/**
 * What a schema keeps of its history's table, as {@link Schema#source()}.
 *
 * @param keys what says what a row is about
 * @param dates how dates that name instances are meant
 * @param habits how each feature was written
 * @param fixedCosts the costs that the table left to the problem's own file
 */
record Source(Keys keys, DateOrder dates, List<Habits> habits, FixedCosts fixedCosts) {
    static Source of(Schema schema) {
        Fields fields = schema.source();
        if (!fields.has("keys")) {
            boolean wide = schema.layout() == Layout.WIDE;
            return new Source(
                    new Keys(
                            wide ? "" : "instance",
                            wide ? List.of() : List.of("variable"),
                            "",
                            Map.of(),
                            TableFormat.DEFAULT),
                    DateOrder.UNSTATED,
                    Collections.nCopies(schema.features().size(), Habits.NONE),
                    new FixedCosts(new double[schema.objectives()][0]));
        }
        return new Source(
                Keys.from(fields.child("keys")),
                DateOrder.named(fields.text("dates")),
                fields.each("habits", Habits::from),
                new FixedCosts(fields.rows(Schema.FIXED_COSTS)));
    }

    Fields toFields() {
        return new Fields()
                .put("keys", keys.toFields())
                .put("dates", dates.toString())
                .putEach("habits", habits, Habits::toFields)
                .putRows(Schema.FIXED_COSTS, fixedCosts.costs());
    }
}
