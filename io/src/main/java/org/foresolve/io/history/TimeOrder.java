package org.foresolve.io.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.io.table.Table;

/** Puts instances that are all named by numbers, or all by dates, oldest first. Others keep the table's order. */
final class TimeOrder {
    private TimeOrder() {}

    /** Returns whether the order changed. */
    static boolean sort(List<Draft> drafts, DateOrder dates) {
        List<String> names = new ArrayList<>();
        for (Draft draft : drafts) {
            names.add(draft.name);
        }
        boolean dated = Double.isNaN(Table.plainNumber(names.get(0)));
        DateOrder order = dated ? dates.settledBy(names) : dates;
        double[] times = new double[names.size()];
        boolean sorted = true;
        for (int i = 0; i < times.length; i++) {
            times[i] = dated ? Dates.days(names.get(i), order) : Table.plainNumber(names.get(i));
            if (Double.isNaN(times[i])) {
                return false;
            }
            sorted &= i == 0 || times[i - 1] <= times[i];
        }
        if (!sorted) {
            List<Draft> unsorted = List.copyOf(drafts);
            drafts.clear();
            IntStream.range(0, times.length)
                    .boxed()
                    .sorted(Comparator.<Integer>comparingDouble(i -> times[i]).thenComparing(names::get))
                    .forEachOrdered(i -> drafts.add(unsorted.get(i)));
        }
        return !sorted;
    }
}
