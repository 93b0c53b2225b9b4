package org.foresolve.solve;

import java.util.Arrays;
import org.foresolve.internal.math.KernelChoice;
import org.foresolve.internal.math.Kernels;
import org.foresolve.internal.math.PlainKernels;

/**
 * Prices every decision of a pool under up to {@value #LANES} cost vectors at once, in single precision.
 *
 * <p>Each cost vector is one lane of the networks' kernels. The pool thus stays sparse and is read once for all of them.
 */
public final class PoolScan {
    public static final int LANES = 64;

    /** A scan's kernels are chosen as for a training of this many steps. */
    private static final double USUAL_STEPS = 10_000;

    /** So many decisions' prices are weighed in one loop, as one over a decision's lanes is too short to vectorise. */
    private static final int BLOCK = 32;

    private final float[] offsets = new float[LANES];
    private final float[] totals = new float[LANES];
    private final float[] block = new float[BLOCK * LANES];
    private SolutionPool pool = new SolutionPool();
    private Kernels kernels = PlainKernels.INSTANCE;
    private float[][] byColumn = {};
    private float[][] byDecision = {};
    private int[] variables = {};
    private int[] everyDecision = {};
    private float[] ones = {};
    private int columnCount;
    private int lanes;

    /** Starts a scan of a pool, which must not change until the results have been read. */
    public void open(SolutionPool scanned) {
        pool = scanned;
        lanes = 0;
        columnCount = pool.columns().size();
        if (byColumn.length < columnCount) {
            byColumn = Kernels.newRows(2 * columnCount, LANES);
            variables = new int[byColumn.length];
        }
        if (byDecision.length < pool.size()) {
            byDecision = Kernels.newRows(Math.min(2 * pool.size(), SolutionPool.CAPACITY), LANES);
            everyDecision = new int[byDecision.length];
            Arrays.setAll(everyDecision, decision -> decision);
            ones = new float[byDecision.length];
            Arrays.fill(ones, 1);
        }
        double entries = 0;
        for (int column = 0; column < columnCount; column++) {
            variables[column] = pool.columns().get(column).variable;
            entries += pool.columns().get(column).count;
        }
        kernels = KernelChoice.forWork(entries * LANES * USUAL_STEPS);
    }

    /** Fills the next lane. A decision's price in it is its total cost less the baseline. */
    public void add(double[] costs, double baseline) {
        for (int column = 0; column < columnCount; column++) {
            byColumn[column][lanes] = (float) costs[variables[column]];
        }
        offsets[lanes++] = (float) -baseline;
    }

    /** Gives each decision a weight by its price, for {@link #total} and {@link #writeSum}. */
    public void weigh(Weighting weighting) {
        price();
        for (int first = 0; first < pool.size() && weighting != Weighting.LINEAR; first += BLOCK) {
            weighBlock(weighting, first, Math.min(BLOCK, pool.size() - first));
        }
        Arrays.fill(totals, 0);
        kernels.addCombination(totals, lanes, byDecision, everyDecision, ones, pool.size());
        for (int column = 0; column < columnCount; column++) {
            Arrays.fill(byColumn[column], 0);
            addCombination(byColumn[column], pool.columns().get(column), byDecision);
        }
    }

    /** Returns the sum of a lane's weights. */
    public double total(int lane) {
        return totals[lane];
    }

    /** Overwrites the array with a multiple of the weighted sum of the decisions. */
    public void writeSum(int lane, double factor, double[] sum) {
        Arrays.fill(sum, 0);
        for (int column = 0; column < columnCount; column++) {
            sum[variables[column]] = factor * byColumn[column][lane];
        }
    }

    /** Answers rows as a solver would, each with the first cheapest decision of a pool that is not empty. */
    void minimizeAll(SolutionPool scanned, double[][] costs, double[][] decisions, int from, int to) {
        for (int first = from; first < to; first += LANES) {
            open(scanned);
            for (int row = first; row < Math.min(to, first + LANES); row++) {
                add(costs[row], 0);
            }
            price();
            for (int lane = 0; lane < lanes; lane++) {
                pool.get(cheapest(lane)).copyTo(decisions[first + lane]);
            }
        }
    }

    private void price() {
        for (int decision = 0; decision < pool.size(); decision++) {
            System.arraycopy(offsets, 0, byDecision[decision], 0, LANES);
            addCombination(byDecision[decision], pool.rows().get(decision), byColumn);
        }
    }

    private void addCombination(float[] sum, SolutionPool.Terms terms, float[][] rows) {
        kernels.addCombination(sum, lanes, rows, terms.indexes, terms.factors, terms.count);
    }

    private void weighBlock(Weighting weighting, int first, int count) {
        for (int i = 0; i < count; i++) {
            System.arraycopy(byDecision[first + i], 0, block, i * lanes, lanes);
        }
        weighting.apply(block, count * lanes);
        for (int i = 0; i < count; i++) {
            System.arraycopy(block, i * lanes, byDecision[first + i], 0, lanes);
        }
    }

    private int cheapest(int lane) {
        int cheapest = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int decision = 0; decision < pool.size(); decision++) {
            if (byDecision[decision][lane] < least) {
                least = byDecision[decision][lane];
                cheapest = decision;
            }
        }
        return cheapest;
    }

    /** How a price becomes a weight. The loops have no branch and no call, so that the compiler vectorises them. */
    public enum Weighting {
        /** The price itself. */
        LINEAR {
            @Override
            void apply(float[] prices, int count) {}
        },
        /** 1 for a negative price, else 0. */
        BELOW_ZERO {
            @Override
            void apply(float[] prices, int count) {
                for (int i = 0; i < count; i++) {
                    prices[i] = Math.min(1, Math.max(0, prices[i] * -Float.MAX_VALUE));
                }
            }
        },
        /** {@code exp(-|price|)}, to within 0.000003, as the 32nd power of a Taylor series. */
        EXPONENTIAL {
            @Override
            void apply(float[] prices, int count) {
                for (int i = 0; i < count; i++) {
                    float x = Math.min(1, Math.abs(prices[i]) * (1f / 32));
                    prices[i] = 1 - x * (1 - x * (1f / 2 - x * (1f / 6 - x * (1f / 24))));
                }
                for (int i = 0; i < count; i++) {
                    float square = prices[i] * prices[i];
                    float fourth = square * square;
                    float eighth = fourth * fourth;
                    float sixteenth = eighth * eighth;
                    prices[i] = sixteenth * sixteenth;
                }
            }
        };

        abstract void apply(float[] prices, int count);
    }
}
