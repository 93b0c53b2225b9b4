package org.foresolve.problem.knapsack;

import java.util.Arrays;

/**
 * Finds the {@link Prices} that leave a target the smallest gap. They are the duals of a linear program: exceed the
 * target by as much as possible in all objectives, with fractions of items allowed.
 *
 * <p>This is the dual simplex method with long steps (Kostina, "The long step rule in the bounded-variable dual simplex
 * method", 2002), on a basis as small as the number of rows. Any prices that are not negative give a valid bound, so
 * trouble here can cost time but never exactness.
 */
final class Relaxation {
    private static final double TOLERANCE = 1e-9;
    private static final double ROUNDING = 1e-14;
    // Far below rounding. Of the items that lose nothing, it puts those first that the nudges left most in doubt.
    private static final double TIE_BREAK = 1e-30;
    private static final double LEAST_SHARE = 1e-4;
    private static final double FAR = 1e6;
    private static final int STEPS_PER_ROW = 20;

    /** Whether the base decision takes each item. */
    final boolean[] taken;
    /** What departing from the base decision loses on each item. */
    final double[] losses;

    private final Rows rows;
    private final double[] scales;
    private final double[][] scaled;
    // Tiny, uneven values, without which equal items make the method cycle.
    private final double[] nudges;
    private final double[] profits;
    private final double[] slopes;
    private final boolean[] basic;
    // Position 0 holds the excess over the target. The others hold an item, or a row's slack as ~row.
    private final int[] basis;
    private final Inverse inverse;
    private final Breakpoints breakpoints;
    private final double[] duals;
    private final double[] residuals;
    // Where the prices can go without end, if the rows allow no decision at all.
    private final double[] ray;
    private final double[] excessShares;
    private double itemsTaken;

    Relaxation(Rows rows) {
        this.rows = rows;
        int items = rows.variables.length;
        taken = new boolean[items];
        losses = new double[items];
        scales = new double[rows.count];
        scaled = new double[rows.count][items];
        nudges = new double[items];
        profits = new double[items];
        slopes = new double[items];
        basic = new boolean[items];
        basis = new int[rows.count];
        inverse = new Inverse(rows.count);
        breakpoints = new Breakpoints(items + rows.count);
        duals = new double[rows.count];
        residuals = new double[rows.count];
        ray = new double[rows.count];
        excessShares = new double[rows.count];
        Arrays.fill(excessShares, 0, rows.objectives, 1);
        for (int item = 0; item < items; item++) {
            nudges[item] = (item + 1) * (item + 1) * 0x9E3779B9 * 0x1p-31 * 1e-11;
        }
    }

    /** Reads the rows again, after they were filled. */
    void reset() {
        for (int row = 0; row < rows.count; row++) {
            long largest = 1;
            for (int item = 0; item < rows.size; item++) {
                largest = Math.max(largest, Math.abs(rows.gains[row][item]));
            }
            scales[row] = 1.0 / largest;
            for (int item = 0; item < rows.size; item++) {
                scaled[row][item] = scales[row] * (double) rows.gains[row][item];
            }
        }
    }

    /**
     * Measures the excess in each objective against what a flip loses in that objective alone. Otherwise one that
     * follows the weights would get all the price, since its gaps look small, though it tells no item from another.
     */
    void balanceObjectives(ItemBound bound) {
        for (int objective = 0; objective < rows.objectives; objective++) {
            long[] target = new long[rows.objectives];
            for (int other = 0; other < target.length; other++) {
                target[other] = other == objective ? 0 : (long) (-2 * rows.size / scales[other]);
            }
            Prices alone = new Prices(rows);
            solve(target, bound, alone, alone);
            double loss = 0;
            for (int item = 0; item < rows.size; item++) {
                loss += losses[item] / rows.size;
            }
            excessShares[objective] = Math.max(loss, LEAST_SHARE);
        }
    }

    /** Overwrites {@code result}, {@link #taken} and {@link #losses}. */
    void solve(long[] target, ItemBound bound, Prices start, Prices result) {
        rows.bound(bound);
        Arrays.fill(scaled[rows.count - 1], bound.sign());
        System.arraycopy(start.basis, 0, basis, 0, basis.length);
        Arrays.fill(ray, 0);
        factorize();
        priceItems();
        for (int step = 0; step < STEPS_PER_ROW * rows.count && improve(target); step++) {
            factorize();
        }
        System.arraycopy(basis, 0, result.basis, 0, basis.length);
        report(result);
    }

    /** Returns how many items the last solution takes, with its fractions added up and rounded down. */
    int wholeItemsTaken() {
        return (int) (itemsTaken + TOLERANCE);
    }

    private void factorize() {
        for (int row = 0; row < rows.count; row++) {
            double[] entries = inverse.matrix[row];
            entries[0] = -excessShares[row];
            for (int position = 1; position < basis.length; position++) {
                int column = basis[position];
                entries[position] = column >= 0 ? scaled[row][column] : ~column == row ? -1 : 0;
            }
        }
        inverse.invert();
    }

    private void priceItems() {
        Arrays.fill(basic, false);
        for (int row = 0; row < rows.count; row++) {
            duals[row] = -inverse.matrix[0][row];
        }
        for (int position = 1; position < basis.length; position++) {
            if (basis[position] >= 0) {
                basic[basis[position]] = true;
                addTo(duals, -nudges[basis[position]], inverse.matrix[position], rows.count);
            }
        }
        combineRows(duals, 1, profits);
        addTo(profits, 1, nudges, rows.size);
        for (int item = 0; item < rows.size; item++) {
            taken[item] = !basic[item] && profits[item] > 0;
        }
    }

    /** Replaces the basic variable that is furthest out of its bounds, if there is one. */
    private boolean improve(long[] target) {
        for (int row = 0; row < rows.count; row++) {
            long wanted = row < rows.objectives ? target[row] : rows.floors[row];
            residuals[row] = scales[row] * (double) (wanted - baseTotal(row));
        }
        itemsTaken = Math.abs((double) rows.floors[rows.count - 1] - residuals[rows.count - 1]);
        int leaving = 0;
        double worst = 0;
        for (int position = 1; position < basis.length; position++) {
            double value = 0;
            for (int row = 0; row < rows.count; row++) {
                value += inverse.matrix[position][row] * residuals[row];
            }
            itemsTaken += basis[position] >= 0 ? value : 0;
            double excess = value < 0 ? value : basis[position] >= 0 && value > 1 ? value - 1 : 0;
            if (Math.abs(excess) > Math.abs(worst)) {
                leaving = position;
                worst = excess;
            }
        }
        return Math.abs(worst) > TOLERANCE && pivot(leaving, Math.signum(worst), Math.abs(worst));
    }

    private boolean pivot(int leaving, double sign, double descent) {
        double[] direction = inverse.matrix[leaving];
        combineRows(direction, sign, slopes);
        breakpoints.clear();
        for (int item = 0; item < rows.size; item++) {
            double toward = taken[item] ? -slopes[item] : slopes[item];
            if (toward > TOLERANCE && !basic[item]) {
                breakpoints.add(item, Math.abs(profits[item]) / toward, toward);
            }
        }
        for (int row = 0; row < rows.count; row++) {
            if (sign * direction[row] < -TOLERANCE) {
                breakpoints.add(~row, Math.abs(duals[row] / direction[row]), Double.POSITIVE_INFINITY);
            }
        }
        int passed = breakpoints.passUntil(descent);
        if (passed < 0) {
            addTo(ray, sign * FAR, direction, rows.count);
            return false;
        }
        for (int i = 0; i < passed; i++) {
            taken[breakpoints.column(i)] ^= true;
        }
        addTo(duals, sign * breakpoints.step(passed), direction, rows.count);
        addTo(profits, breakpoints.step(passed), slopes, rows.size);
        exchange(leaving, sign > 0, breakpoints.column(passed));
        return true;
    }

    private void exchange(int position, boolean leavesTaken, int entering) {
        if (basis[position] >= 0) {
            basic[basis[position]] = false;
            taken[basis[position]] = leavesTaken;
        }
        if (entering >= 0) {
            basic[entering] = true;
            taken[entering] = false;
        }
        basis[position] = entering;
    }

    /** Reports the prices without the nudges, and adds to the margin what the base decision misses by them. */
    private void report(Prices result) {
        result.margin = 0;
        for (int row = 0; row < rows.count; row++) {
            double dual = ray[row] - inverse.matrix[0][row];
            duals[row] = dual > 0 && Double.isFinite(dual) ? dual : 0;
            result.perUnit[row] = duals[row] * scales[row];
            result.margin += ROUNDING * duals[row];
        }
        combineRows(duals, 1, losses);
        double rounding = result.margin;
        for (int item = 0; item < rows.size; item++) {
            double loss = taken[item] ? losses[item] : -losses[item];
            if (Math.abs(loss) > TOLERANCE + rounding) {
                taken[item] ^= loss < 0;
                losses[item] = Math.abs(loss) - rounding;
            } else {
                result.margin += Math.max(0, -loss);
                losses[item] = TIE_BREAK * Math.abs(profits[item]);
            }
        }
        for (int row = 0; row < rows.count; row++) {
            result.baseTotals[row] = baseTotal(row) - rows.floors[row];
        }
    }

    private long baseTotal(int row) {
        long[] gains = rows.gains[row];
        long total = 0;
        for (int item = 0; item < rows.size; item++) {
            total += gains[item] * (taken[item] ? 1 : 0);
        }
        return total;
    }

    private void combineRows(double[] factors, double sign, double[] result) {
        Arrays.fill(result, 0, rows.size, 0);
        for (int row = 0; row < rows.count; row++) {
            if (factors[row] != 0) {
                addTo(result, sign * factors[row], scaled[row], rows.size);
            }
        }
    }

    private static void addTo(double[] sum, double factor, double[] terms, int length) {
        for (int i = 0; i < length; i++) {
            sum[i] += factor * terms[i];
        }
    }
}
