package org.foresolve.io.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.foresolve.io.table.Table;
import org.foresolve.nonlinear.BudgetAllocation;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.task.Objective;

/**
 * {@code type: budget-allocation}. Either {@code audiences} says which segments see which channels, or each of the
 * {@code channels} has {@code customers} of its own.
 */
final class BudgetAllocationType implements ProblemType {
    private static final String AUDIENCES = "audiences";
    private static final String CUSTOMERS = "customers";

    @Override
    public String name() {
        return BudgetAllocation.TYPE;
    }

    @Override
    public ProblemDefinition read(Section section, List<Objective> objectives) {
        double budget = section.allow("type", "budget", "channels", AUDIENCES).amount("budget");
        boolean overlapping = section.has(AUDIENCES);
        if (overlapping && !section.has("channels")) {
            // The table is read once the channels are known, but a missing file is reported now.
            section.path(AUDIENCES);
            return ProblemDefinition.over(channels -> overlapping(section, channels, budget));
        }
        Items channels = Items.read(section, "channel", overlapping ? List.of() : List.of(CUSTOMERS));
        Problem problem = overlapping
                ? overlapping(section, channels.names(), budget)
                : BudgetAllocation.separate(
                        channels.names(),
                        budget,
                        channels.columns().find(CUSTOMERS).orElseThrow());
        return ProblemDefinition.of(problem).withKnownCosts(channels.columns());
    }

    @Override
    public Problem restore(Fields fields) {
        return BudgetAllocation.from(fields);
    }

    private static Problem overlapping(Section section, List<String> channels, double budget) {
        try (Table table = section.table(AUDIENCES)) {
            int size = table.column(CUSTOMERS);
            int[] columns = channels.stream().mapToInt(table::column).toArray();
            DoubleStream.Builder customers = DoubleStream.builder();
            List<double[]> shares = new ArrayList<>();
            while (table.next()) {
                if (table.number(size) < 0) {
                    throw table.error(size, table.quote(size) + " is negative. Give a number of 0 or more.");
                }
                customers.add(table.number(size));
                shares.add(Arrays.stream(columns)
                        .mapToDouble(column -> share(table, column))
                        .toArray());
            }
            if (shares.isEmpty()) {
                throw table.noRows();
            }
            return new BudgetAllocation(channels, budget, customers.build().toArray(), shares.toArray(new double[0][]));
        }
    }

    private static double share(Table table, int column) {
        double share = table.isEmpty(column) ? 0 : table.number(column);
        if (share < 0 || share > 1) {
            throw table.error(column, table.quote(column) + " is not a share from 0 to 1. Write 40% as 0.4.");
        }
        return share;
    }
}
