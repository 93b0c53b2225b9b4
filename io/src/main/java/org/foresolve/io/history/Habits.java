package org.foresolve.io.history;

import java.util.List;
import org.foresolve.support.Fields;

/**
 * How a history wrote a feature, so that later tables are read alike.
 *
 * @param flag whether its numbers were all 0 or 1, so that true and false may stand for them
 * @param dates how its dates were meant
 * @param categories how its categories were spelled
 */
record Habits(boolean flag, DateOrder dates, List<String> categories) {
    static final Habits NONE = new Habits(false, DateOrder.UNSTATED, List.of());

    Fields toFields() {
        return new Fields().put("flag", flag).put("dates", dates.toString()).put("categories", categories);
    }

    static Habits from(Fields fields) {
        return new Habits(fields.flag("flag"), DateOrder.named(fields.text("dates")), fields.texts("categories"));
    }
}
