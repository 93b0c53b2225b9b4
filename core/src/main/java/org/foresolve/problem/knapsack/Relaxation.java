package org.foresolve.problem.knapsack;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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

    /** Overwrites {@code result}, {@link #taken} and {@link #losses}. */
    void solve(long[] target, @Nullable Prices start, Prices result) {
        for (int position = 0; position < basis.length; position++) {
            basis[position] = start == null ? ~position : start.basis[position];
        }
        factorize();
        priceItems();
        for (int step = 0; step < STEPS_PER_ROW * rows.count && improve(target); step++) {
            factorize();
        }
        System.arraycopy(basis, 0, result.basis, 0, basis.length);
        report(result);
    }

    private void factorize() {
        for (int row = 0; row < rows.count; row++) {
            double[] entries = inverse.matrix[row];
            entries[0] = row < rows.objectives ? -1 : 0;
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
        int leaving = 0;
        double worst = 0;
        for (int position = 1; position < basis.length; position++) {
            double value = 0;
            for (int row = 0; row < rows.count; row++) {
                value += inverse.matrix[position][row] * residuals[row];
            }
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

    /** Reports the prices without the nudges, with a base decision that is optimal at exactly those prices. */
    private void report(Prices result) {
        result.margin = 0;
        for (int row = 0; row < rows.count; row++) {
            double dual = -inverse.matrix[0][row];
            duals[row] = dual > 0 && Double.isFinite(dual) ? dual : 0;
            result.perUnit[row] = duals[row] * scales[row];
            result.margin += ROUNDING * duals[row];
        }
        combineRows(duals, 1, losses);
        double tie = result.margin;
        for (int item = 0; item < rows.size; item++) {
            double loss = Math.abs(losses[item]);
            if (loss > tie) {
                taken[item] = losses[item] > 0;
                losses[item] = loss - tie;
            } else {
                result.margin += loss;
                losses[item] = TIE_BREAK * Math.abs(profits[item]);
            }
        }
        for (int row = 0; row < rows.count; row++) {
            result.baseTotals[row] = baseTotal(row);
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
