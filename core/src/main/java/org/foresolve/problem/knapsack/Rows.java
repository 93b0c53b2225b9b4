package org.foresolve.problem.knapsack;

import java.util.Arrays;

/**
 * A knapsack with its costs, as rows of gains that are all better when higher: first the objectives' values, then the
 * weights, negated, and last -1 per item. That last row is implied by the others, and only tightens bounds.
 *
 * <p>It holds the items that gain in some objective, and is filled anew for each solve.
 */
final class Rows {
    final int objectives;
    final int count;
    /** As {@code [row][item]}. */
    final long[][] gains;
    /** The least total that each constraint's row allows. */
    final long[] floors;
    /** By how much each objective's totals can differ through rounding alone. */
    final long[] noise;
    /** Each item's variable. */
    final int[] variables;

    int size;

    private final Packing packing;

    Rows(Packing packing, int objectives) {
        this.packing = packing;
        this.objectives = objectives;
        count = objectives + packing.constraints() + 1;
        gains = new long[count][packing.size()];
        floors = new long[count];
        noise = new long[objectives];
        variables = new int[packing.size()];
        for (int constraint = 0; constraint < packing.constraints(); constraint++) {
            floors[objectives + constraint] = -packing.capacities[constraint];
        }
        Arrays.fill(gains[count - 1], -1);
        floors[count - 1] = -packing.mostItems;
    }

    /** Takes {@code costs[objective][variable]}, and keeps even the items that gain nothing if told to. */
    void fill(double[][] costs, boolean keepAll) {
        size = 0;
        for (int item = 0; item < packing.size(); item++) {
            boolean wanted = keepAll;
            for (double[] objective : costs) {
                wanted |= objective[packing.variables[item]] < 0;
            }
            variables[size] = packing.variables[item];
            for (int constraint = 0; constraint < packing.constraints(); constraint++) {
                gains[objectives + constraint][size] = -packing.weights[constraint][item];
            }
            size += wanted ? 1 : 0;
        }
        for (int objective = 0; objective < objectives; objective++) {
            noise[objective] = WholeValues.fill(costs[objective], variables, size, gains[objective]);
        }
    }

    /** Makes the last row ask for as many items as it takes to reach this total in the first objective. */
    void requireItemsFor(long total) {
        long[] ascending = Arrays.copyOf(gains[0], size);
        Arrays.sort(ascending);
        int fewest = 0;
        for (long missing = total; missing > 0 && fewest < size; fewest++) {
            missing -= ascending[size - 1 - fewest];
        }
        Arrays.fill(gains[count - 1], 1);
        floors[count - 1] = fewest;
    }

    /** Returns a total that no decision falls below. */
    long lowestTotal(int row) {
        long total = 0;
        for (int item = 0; item < size; item++) {
            total += Math.min(0, gains[row][item]);
        }
        return total;
    }
}
