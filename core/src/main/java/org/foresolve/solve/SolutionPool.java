package org.foresolve.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.pareto.Decision;

/**
 * Distinct feasible decisions of one problem, in the order in which they were met. For one thread.
 *
 * <p>For a {@link PoolScan} they also form a sparse matrix, kept both by decision and by column. Only the variables
 * that some decision uses have a column.
 */
public final class SolutionPool {
    /** A pool stops growing here, which bounds the time of a look-up. */
    public static final int CAPACITY = 4096;

    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private final List<Decision> decisions = new ArrayList<>();
    private final List<Terms> rows = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private final Map<Integer, Column> columnOfVariable = new HashMap<>();

    /** An open-addressed set, at most a quarter full, in which 0 marks a free slot. */
    private long[] fingerprints = new long[8];

    public void add(Decision decision) {
        long fingerprint = 0;
        for (int entry = 0; entry < decision.size(); entry++) {
            fingerprint += fingerprint(decision.variable(entry), decision.value(entry));
        }
        if (size() < CAPACITY && remember(fingerprint | 1)) {
            append(decision);
        }
    }

    /** Adds a decision with one value per variable. One that is known already, as most are, allocates nothing. */
    public void add(double[] decision) {
        long fingerprint = 0;
        for (int variable = 0; variable < decision.length; variable++) {
            fingerprint += fingerprint(variable, decision[variable]);
        }
        if (size() < CAPACITY && remember(fingerprint | 1)) {
            append(Decision.of(decision));
        }
    }

    public int size() {
        return decisions.size();
    }

    public Decision get(int index) {
        return decisions.get(index);
    }

    /** Overwrites the array with the sum of all decisions. */
    public void writeSum(double[] sum) {
        Arrays.fill(sum, 0);
        for (int index = 0; index < columns.size(); index++) {
            sum[columns.get(index).variable] = columns.get(index).total;
        }
    }

    List<Decision> decisions() {
        return decisions;
    }

    /** Returns each decision's values by column. */
    List<Terms> rows() {
        return rows;
    }

    List<Column> columns() {
        return columns;
    }

    private void append(Decision decision) {
        Terms row = new Terms();
        for (int entry = 0; entry < decision.size(); entry++) {
            Column column = columnOfVariable.get(decision.variable(entry));
            if (column == null) {
                column = new Column(columns.size(), decision.variable(entry));
                columns.add(column);
                columnOfVariable.put(column.variable, column);
            }
            row.add(column.index, decision.value(entry));
            column.add(size(), decision.value(entry));
        }
        rows.add(row);
        decisions.add(decision);
    }

    /** Returns whether the fingerprint is new. Should two decisions ever share one, the pool merely lacks the second. */
    private boolean remember(long fingerprint) {
        int slot = (int) (fingerprint >>> Integer.SIZE) & (fingerprints.length - 1);
        for (; fingerprints[slot] != 0; slot = (slot + 1) & (fingerprints.length - 1)) {
            if (fingerprints[slot] == fingerprint) {
                return false;
            }
        }
        fingerprints[slot] = fingerprint;
        if (4 * size() > fingerprints.length) {
            long[] known = fingerprints;
            fingerprints = new long[2 * known.length];
            for (long other : known) {
                if (other != 0) {
                    remember(other);
                }
            }
        }
        return true;
    }

    /** Returns 0 for a value of 0, so that the sum is the same over dense and sparse entries. */
    private static long fingerprint(int variable, double value) {
        long key = (variable + 1) * GOLDEN_RATIO;
        key ^= key >>> Integer.SIZE;
        return (key * key | 1) * Long.rotateLeft(Double.doubleToRawLongBits(value + 0.0), 16);
    }

    /** A growing list of indexes, each with a factor. */
    static class Terms {
        int[] indexes = new int[4];
        float[] factors = new float[4];
        int count;
        double total;

        final void add(int index, double factor) {
            if (count == indexes.length) {
                indexes = Arrays.copyOf(indexes, 2 * count);
                factors = Arrays.copyOf(factors, 2 * count);
            }
            indexes[count] = index;
            factors[count++] = (float) factor;
            total += factor;
        }
    }

    /** One variable's values, by decision. */
    static final class Column extends Terms {
        final int index;
        final int variable;

        Column(int index, int variable) {
            this.index = index;
            this.variable = variable;
        }
    }
}
