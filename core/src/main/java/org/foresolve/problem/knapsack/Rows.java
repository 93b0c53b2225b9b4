package org.foresolve.problem.knapsack;

import java.util.Arrays;

/**
 * A knapsack with its costs, as rows of gains that are all better when higher: first the objectives' values, then the
 * weights, negated, and last an {@link ItemBound}.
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

    void bound(ItemBound bound) {
        Arrays.fill(gains[count - 1], bound.sign());
        floors[count - 1] = (long) bound.sign() * bound.items();
    }

    /** Returns, for each objective, a total that no decision falls below. */
    long[] lowestTotals() {
        long[] totals = new long[objectives];
        for (int objective = 0; objective < objectives; objective++) {
            for (int item = 0; item < size; item++) {
                totals[objective] += Math.min(0, gains[objective][item]);
            }
        }
        return totals;
    }
}
