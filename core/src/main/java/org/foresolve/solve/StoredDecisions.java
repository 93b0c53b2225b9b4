package org.foresolve.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.support.Fields;

/** Decisions and fronts as {@link Fields}. */
public final class StoredDecisions {
    private StoredDecisions() {}

    static Fields toFields(List<Decision> decisions) {
        int[] ends = new int[decisions.size()];
        int entries = 0;
        for (int i = 0; i < ends.length; i++) {
            entries += decisions.get(i).size();
            ends[i] = entries;
        }
        int[] variables = new int[entries];
        double[] values = new double[entries];
        boolean allOnes = true;
        int at = 0;
        for (Decision decision : decisions) {
            for (int entry = 0; entry < decision.size(); entry++, at++) {
                variables[at] = decision.variable(entry);
                values[at] = decision.value(entry);
                allOnes &= values[at] == 1;
            }
        }
        return new Fields()
                .put("ends", ends)
                .put("variables", variables)
                .put("values", allOnes ? new double[0] : values);
    }

    static List<Decision> decisions(Fields fields, int size) {
        int[] variables = fields.ints("variables");
        double[] values = fields.doubles("values");
        List<Decision> decisions = new ArrayList<>();
        int at = 0;
        for (int end : fields.ints("ends")) {
            if (values.length == 0) {
                decisions.add(Decision.choosing(Arrays.copyOfRange(variables, at, end)));
                at = end;
                continue;
            }
            double[] dense = new double[size];
            for (; at < end; at++) {
                dense[variables[at]] = values[at];
            }
            decisions.add(Decision.of(dense));
        }
        return decisions;
    }

    public static Fields toFields(Front front) {
        return toFields(front.decisions()).putRows("points", front.points()).put("exact", front.exact());
    }

    /** Restores the front of a problem with this many variables. */
    public static Front front(Fields fields, int size) {
        return new Front(fields.rows("points"), decisions(fields, size), fields.flag("exact"));
    }
}
