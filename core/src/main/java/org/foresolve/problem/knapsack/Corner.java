package org.foresolve.problem.knapsack;

/** The lowest point of a zone in which a {@link CornerSearch} may still find a point of the front. */
final class Corner extends PointTree.Entry implements Comparable<Corner> {
    Prices prices;
    boolean hasOwnPrices;
    double gap;
    // The zone is known to hold no decision with fewer or more items than these.
    int fewest;
    int most;

    Corner(long[] point, Prices prices, int fewest, int most) {
        super(point);
        this.prices = prices;
        this.fewest = fewest;
        this.most = most;
    }

    boolean isOpen() {
        return fewest <= most;
    }

    boolean isOpenWithin(ItemBound bound) {
        return isOpen() && (bound.sign() < 0 ? fewest <= bound.items() : most >= bound.items());
    }

    void close() {
        most = -1;
    }

    void closeWithin(ItemBound bound) {
        if (bound.sign() < 0) {
            fewest = Math.max(fewest, bound.items() + 1);
        } else {
            most = Math.min(most, bound.items() - 1);
        }
    }

    /** Puts the widest gap first. */
    @Override
    public int compareTo(Corner other) {
        return Double.compare(other.gap, gap);
    }
}
