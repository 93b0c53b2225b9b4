package org.foresolve.problem.knapsack;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A knapsack in whole numbers.
 *
 * @param items the variables that are available and fit on their own; the searches number them from 0
 * @param weights {@code [constraint][item]}, for at least one constraint
 */
record Packing(int[] items, long[][] weights, long[] capacities) {
    static Packing of(int variables, long[][] weights, long[] capacities, BitSet unavailable) {
        if (weights.length == 0) {
            return of(variables, new long[1][variables], new long[1], unavailable);
        }
        int[] items = new int[variables];
        int count = 0;
        for (int variable = 0; variable < variables; variable++) {
            boolean usable = !unavailable.get(variable);
            for (int constraint = 0; constraint < weights.length; constraint++) {
                usable &= weights[constraint][variable] <= capacities[constraint];
            }
            if (usable) {
                items[count++] = variable;
            }
        }
        long[][] kept = new long[weights.length][count];
        for (int constraint = 0; constraint < weights.length; constraint++) {
            for (int item = 0; item < count; item++) {
                kept[constraint][item] = weights[constraint][items[item]];
            }
        }
        return new Packing(Arrays.copyOf(items, count), kept, capacities);
    }

    int size() {
        return items.length;
    }

    int constraints() {
        return capacities.length;
    }
}
