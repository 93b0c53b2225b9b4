package org.foresolve.io.history;

import java.util.function.Consumer;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/** Looks for a cost such as 1e9 that stands for "closed" or "unknown", of which one would spoil every estimate. */
final class Outliers {
    /** Sums of larger costs overflow the floats in which a model keeps its errors. */
    private static final double LARGEST = 1e30;

    private static final int SUSPICIOUS_RATIO = 10_000;
    private static final String MEND = " If it stands for an unknown cost, leave the cell empty; if for a choice that"
            + " was not open, use data.available.";

    private Outliers() {}

    /** Notes the cost of each objective that is farthest above what is usual for its variable, if that is very far. */
    static void report(String label, Dataset history, Consumer<String> notes) {
        for (int objective = 0; objective < history.task().objectives().size(); objective++) {
            double[] usual = usualSizes(history, objective);
            double farthest = SUSPICIOUS_RATIO;
            String suspect = "";
            for (Instance instance : history.instances()) {
                double[] costs = instance.costs()[objective];
                for (int variable = 0; variable < costs.length; variable++) {
                    double size = Math.abs(costs[variable]);
                    if (size > LARGEST) {
                        throw new InputException(describe(label, history, instance, objective, variable)
                                + ", which is past the limit of 1e30." + MEND);
                    }
                    if (size > farthest * usual[variable]) {
                        farthest = size / usual[variable];
                        suspect = describe(label, history, instance, objective, variable);
                    }
                }
            }
            if (!suspect.isEmpty()) {
                notes.accept(suspect + ", over " + SUSPICIOUS_RATIO + " times what is usual there." + MEND);
            }
        }
    }

    /** Returns, within a factor of two, the geometric mean of each variable's sizes other than 0. */
    private static double[] usualSizes(Dataset history, int objective) {
        double[] sizes = new double[history.task().problem().variables().size()];
        int[] counts = new int[sizes.length];
        for (Instance instance : history.instances()) {
            double[] costs = instance.costs()[objective];
            for (int variable = 0; variable < costs.length; variable++) {
                if (Math.abs(costs[variable]) > 0) {
                    sizes[variable] += Math.getExponent(costs[variable]) + 1;
                    counts[variable]++;
                }
            }
        }
        for (int variable = 0; variable < sizes.length; variable++) {
            sizes[variable] = Math.pow(2, sizes[variable] / Math.max(1, counts[variable]));
        }
        return sizes;
    }

    private static String describe(String label, Dataset history, Instance instance, int objective, int variable) {
        Objective named = history.task().objectives().get(objective);
        return label + ", instance '" + instance.name() + "': '" + named.name() + "' of the variable '"
                + instance.problem().variables().get(variable) + "' is "
                + named.orient(instance.costs()[objective][variable]);
    }
}
