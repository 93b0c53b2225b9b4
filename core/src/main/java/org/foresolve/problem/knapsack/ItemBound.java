package org.foresolve.problem.knapsack;

/**
 * Keeps a search to the decisions with at least (sign 1) or at most (sign -1) some number of items.
 *
 * <p>Where values follow the weights, or hardly differ, a bound on the value is weak because it takes a fractional
 * number of items (Martello and Toth, "Upper bounds and algorithms for hard 0-1 knapsack problems", 1997). Searching
 * below and above that number in turn mends this.
 */
record ItemBound(int sign, int items) {
    static ItemBound atLeast(int items) {
        return new ItemBound(1, items);
    }

    static ItemBound atMost(int items) {
        return new ItemBound(-1, items);
    }
}
