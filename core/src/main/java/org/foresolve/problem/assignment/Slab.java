package org.foresolve.problem.assignment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Dominance;
import org.foresolve.problem.FrontBudget;
import org.jspecify.annotations.Nullable;

/**
 * The non-dominated assignments whose weighted sum is within some depth of its optimum.
 *
 * <p>Dynamic programming decides one row after another. Partial assignments that leave the same columns to later
 * rows have the same completions, so only the non-dominated ones go on. The cheapest completion is always known, so
 * none is a dead end.
 */
final class Slab {
    // The budget is charged for words of memory, since a state holds a whole matching.
    private static final int WORDS_PER_OBJECT = 12;

    private final Pairs pairs;
    private final double[][] costs;
    private final Matching optimum;
    private final double rounding;
    private final Exchanges exchanges;
    private final BitSet wantedLater = new BitSet();
    private final SplittableRandom random = new SplittableRandom(0);
    private double depth;
    private boolean thinned;

    /** Takes costs by objective, their weighted sums, the cheapest matching for those, and a bound on rounding. */
    Slab(Pairs allPairs, double[][] costs, double[] weighted, Matching optimum, double depth, double rounding) {
        this.pairs = withinReach(allPairs, weighted, optimum, depth + rounding);
        this.costs = costs;
        this.optimum = optimum;
        this.depth = depth + rounding;
        this.rounding = rounding;
        this.exchanges = new Exchanges(pairs, weighted, optimum);
    }

    /** Searches with at most so many partial assignments per row, and gives up depth where they would be more. */
    List<Label> assignments(int width, FrontBudget budget) {
        Label empty = new Label(new double[costs.length], 0, 0, Pairs.NONE, null);
        Map<BitSet, State> states = Map.of(new BitSet(), new State(optimum, List.of(empty)));
        int[] uses = new int[pairs.columns()];
        for (int row : pairs.narrowOrder()) {
            exchanges.fixedRows[row] = true;
            for (int variable : pairs.inRow[row]) {
                int column = pairs.columnOf[variable];
                wantedLater.set(column, ++uses[column] < pairs.inColumn[column].length);
            }
            Map<BitSet, State> next = new LinkedHashMap<>();
            long labels = 0;
            for (Map.Entry<BitSet, State> state : states.entrySet()) {
                labels += extend(state.getKey(), state.getValue(), row, next);
                budget.hold(WORDS_PER_OBJECT * (labels + 3L * next.size()) + 2L * pairs.columns() * next.size());
            }
            thin(next.values(), width);
            states = next;
        }
        return states.values().iterator().next().labels;
    }

    /** Returns the depth short of which the search missed nothing, if it had to give up some. */
    OptionalDouble reducedDepth() {
        return thinned ? OptionalDouble.of(depth - 3 * rounding) : OptionalDouble.empty();
    }

    /** Keeps the pairs that are part of some assignment within the depth. */
    private static Pairs withinReach(Pairs pairs, double[] weighted, Matching optimum, double depth) {
        Pairs cheap = pairs.where(variable -> optimum.reducedCost(pairs, weighted, variable) < depth);
        Exchanges exchanges = new Exchanges(cheap, weighted, optimum);
        BitSet reached = new BitSet();
        for (int row = 0; row < cheap.rows(); row++) {
            exchanges.search(optimum, row, depth);
            for (int variable : cheap.inRow[row]) {
                reached.set(variable, exchanges.extraCost(variable) < depth);
            }
        }
        return cheap.where(reached::get);
    }

    /** Gives the row each column within reach, and returns how many labels that made. */
    private int extend(BitSet used, State state, int row, Map<BitSet, State> next) {
        double slack = 0;
        for (Label label : state.labels) {
            slack = Math.max(slack, depth - label.excess);
        }
        exchanges.search(state.completion, row, slack);
        int made = 0;
        for (int variable : pairs.inRow[row]) {
            double extra = exchanges.extraCost(variable);
            if (extra < slack) {
                List<Label> successors = successor(used, variable, next).labels;
                for (Label label : state.labels) {
                    if (extra < depth - label.excess) {
                        successors.add(extended(label, variable, extra));
                        made++;
                    }
                }
            }
        }
        return made;
    }

    private State successor(BitSet used, int variable, Map<BitSet, State> next) {
        BitSet more = (BitSet) used.clone();
        more.set(pairs.columnOf[variable]);
        more.and(wantedLater);
        State state = next.get(more);
        if (state == null) {
            state = new State(exchanges.with(variable), new ArrayList<>(2));
            next.put(more, state);
        }
        return state;
    }

    /** Drops the dominated labels, then all but the shallowest. */
    private void thin(Collection<State> states, int width) {
        int count = 0;
        for (State state : states) {
            dropDominated(state.labels);
            count += state.labels.size();
        }
        if (count <= width) {
            return;
        }
        double[] ranks = new double[count];
        for (State state : states) {
            for (Label label : state.labels) {
                ranks[--count] = label.rank;
            }
        }
        Arrays.sort(ranks);
        double cutoff = ranks[width - 1];
        for (State state : states) {
            state.labels.removeIf(label -> label.rank > cutoff);
        }
        states.removeIf(state -> state.labels.isEmpty());
        depth = Math.min(depth, cutoff + rounding);
        thinned = true;
    }

    private Label extended(Label label, int variable, double extra) {
        double[] totals = new double[costs.length];
        for (int objective = 0; objective < totals.length; objective++) {
            totals[objective] = label.totals[objective] + costs[objective][variable];
        }
        double excess = label.excess + extra;
        return new Label(totals, excess, excess + rounding * random.nextDouble(), variable, label);
    }

    private static void dropDominated(List<Label> labels) {
        if (labels.size() > 1) {
            Label[] all = labels.toArray(new Label[0]);
            double[][] points = new double[all.length][];
            for (int i = 0; i < all.length; i++) {
                points[i] = all[i].totals;
            }
            labels.clear();
            for (int index : Dominance.nonDominated(points)) {
                labels.add(all[index]);
            }
        }
    }

    /** The partial assignments that leave one set of columns, and the cheapest way to place the other rows. */
    private record State(Matching completion, List<Label> labels) {}

    /**
     * A partial assignment.
     *
     * @param excess how far its cheapest completion is above the optimum
     * @param rank the same with a little noise, so that what a thinning leaves of many ties is spread over the facet
     */
    record Label(
            double[] totals,
            double excess,
            double rank,
            int variable,
            @Nullable Label earlier) {
        Decision decision(int rows) {
            int[] variables = new int[rows];
            int count = 0;
            for (Label label = this; label.earlier != null; label = label.earlier) {
                variables[count++] = label.variable;
            }
            return Decision.choosing(variables);
        }
    }
}
