package org.foresolve.problem.knapsack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontBudget;
import org.foresolve.support.Bits;

/**
 * The decisions found so far that no other covers. A decision covers the totals that it is nowhere worse than by more
 * than rounding and the front's epsilon.
 */
final class Archive {
    // A search holds a few more points on its way than it ends with.
    private static final int SPARE_POINTS = 1000;

    /** A decision, at the highest totals that it covers. */
    static final class Member extends PointTree.Entry {
        final BitSet variables;
        boolean beaten;

        Member(long[] covered, BitSet variables) {
            super(covered);
            this.variables = variables;
        }
    }

    private final Rows rows;
    private final long[] offsets;
    private final double epsilon;
    private final FrontBudget budget;
    private final PointTree<Member> members;
    private final List<Member> beaten = new ArrayList<>();
    // What covered the last totals asked about, and is likely to cover the next.
    private long[] witness;
    private int size;

    /** Takes by how much each objective's totals stand above the true ones, which epsilon is a share of. */
    Archive(Rows rows, long[] offsets, double epsilon, FrontBudget budget) {
        this.rows = rows;
        this.offsets = offsets;
        this.epsilon = epsilon;
        this.budget = budget;
        members = new PointTree<>(rows.objectives);
        witness = new long[rows.objectives];
        Arrays.fill(witness, Long.MIN_VALUE);
    }

    boolean covers(long[] totals) {
        if (PointTree.isAtMost(totals, witness, witness.length)) {
            return true;
        }
        Member found = members.findAtLeast(totals);
        if (found != null) {
            witness = found.point;
        }
        return found != null;
    }

    /** Returns the least totals that cover the point with half of epsilon to spare. */
    long[] nearly(long[] point) {
        long[] lowered = new long[point.length];
        for (int objective = 0; objective < point.length; objective++) {
            double leeway = epsilon / 2 * (double) Math.abs(point[objective] - offsets[objective]);
            lowered[objective] = point[objective] - (long) leeway;
        }
        return lowered;
    }

    boolean isExact() {
        return epsilon == 0;
    }

    /** Adds a decision that covers something new. */
    Member add(long[] totals, BitSet variables) {
        long[] covered = new long[rows.objectives];
        for (int objective = 0; objective < covered.length; objective++) {
            long value = totals[objective] - offsets[objective];
            double share = epsilon / (value > 0 ? 1 - epsilon : 1 + epsilon);
            long leeway = (long) Math.min(share * (double) Math.abs(value), 0x1p61);
            covered[objective] = totals[objective] + Math.max(leeway, rows.noise[objective]);
        }
        beaten.clear();
        members.removeAtMost(covered, beaten);
        for (Member member : beaten) {
            member.beaten = true;
        }
        Member member = new Member(covered, variables);
        members.add(member);
        size += 1 - beaten.size();
        budget.checkPoints(size - size / 8 - SPARE_POINTS);
        return member;
    }

    List<Decision> decisions() {
        List<Member> all = new ArrayList<>();
        members.collect(point -> true, all);
        List<Decision> decisions = new ArrayList<>();
        for (Member member : all) {
            decisions.add(Decision.choosing(Bits.toArray(member.variables)));
        }
        return decisions;
    }
}
