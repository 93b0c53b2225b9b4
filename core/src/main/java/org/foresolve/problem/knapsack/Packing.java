package org.foresolve.problem.knapsack;

import java.util.Arrays;

/** A knapsack in whole numbers, with at least one constraint, and only the items that are available and fit. */
final class Packing {
    /** Each item's variable. */
    final int[] variables;
    /** As {@code [constraint][item]}. */
    final long[][] weights;

    final long[] capacities;
    /** No more items than this fit together. */
    final int mostItems;

    /** What a {@link BitSolver} needs, or none if it does not suit this knapsack. */
    final Ladder[] ladders;

    Packing(int[] variables, long[][] weightsByVariable, long[] capacities) {
        this.variables = variables;
        weights = new long[Math.max(1, capacities.length)][variables.length];
        this.capacities = Arrays.copyOf(capacities, weights.length);
        int most = variables.length;
        for (int constraint = 0; constraint < capacities.length; constraint++) {
            for (int item = 0; item < variables.length; item++) {
                weights[constraint][item] = weightsByVariable[constraint][variables[item]];
            }
            most = Math.min(most, mostThatFit(weights[constraint], capacities[constraint]));
        }
        mostItems = most;
        ladders = new Ladder[BitSolver.suits(variables.length, weights.length, most) ? BitSolver.LADDERS : 0];
        for (int constraint = 0; constraint < ladders.length; constraint++) {
            ladders[constraint] = constraint < weights.length
                    ? new Ladder(weights[constraint], this.capacities[constraint])
                    : Ladder.blending(weights, this.capacities);
        }
    }

    int size() {
        return variables.length;
    }

    int constraints() {
        return capacities.length;
    }

    private static int mostThatFit(long[] weights, long capacity) {
        long[] ascending = weights.clone();
        Arrays.sort(ascending);
        int count = 0;
        for (long room = capacity; count < ascending.length && ascending[count] <= room; count++) {
            room -= ascending[count];
        }
        return count;
    }
}
