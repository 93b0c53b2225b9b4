package org.foresolve.problem.assignment;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Dominance;
import org.foresolve.problem.FrontBudget;
import org.jspecify.annotations.Nullable;

/**
 * The non-dominated assignments whose weighted sum is within some depth of its optimum.
 *
 * <p>Dynamic programming decides one row after another. Partial assignments that leave the same columns to later
 * rows have the same completions, so only the non-dominated ones go on. The cheapest completion is always known, so none is a dead end.
 */
final class Slab {
    // The budget is charged for words of memory, since a state holds a whole matching.
    private static final int WORDS_PER_OBJECT = 12;

    private final Pairs pairs;
    private final double[][] costs;
    private final Matching optimum;
    private final double depth;
    private final Exchanges exchanges;
    private final BitSet wantedLater = new BitSet();

    /** Takes the costs by objective, their weighted sums, and the cheapest matching for those. */
    Slab(Pairs allPairs, double[][] costs, double[] weighted, Matching optimum, double depth) {
        this.pairs = withinReach(allPairs, weighted, optimum, depth);
        this.costs = costs;
        this.optimum = optimum;
        this.depth = depth;
        this.exchanges = new Exchanges(pairs, weighted, optimum);
    }

    List<Label> assignments(FrontBudget budget) {
        Label empty = new Label(new double[costs.length], 0, Pairs.NONE, null);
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
            states = next;
        }
        return nonDominated(states.values().iterator().next().labels);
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
        List<Label> labels = nonDominated(state.labels);
        double slack = 0;
        for (Label label : labels) {
            slack = Math.max(slack, depth - label.excess);
        }
        exchanges.search(state.completion, row, slack);
        int made = 0;
        for (int variable : pairs.inRow[row]) {
            double extra = exchanges.extraCost(variable);
            if (extra < slack) {
                List<Label> successors = successor(used, variable, next).labels;
                for (Label label : labels) {
                    if (extra < depth - label.excess) {
                        successors.add(label.with(variable, extra, costs));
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

    private static List<Label> nonDominated(List<Label> labels) {
        if (labels.size() == 1) {
            return labels;
        }
        double[][] points = new double[labels.size()][];
        for (int i = 0; i < points.length; i++) {
            points[i] = labels.get(i).totals;
        }
        List<Label> kept = new ArrayList<>();
        for (int index : Dominance.nonDominated(points)) {
            kept.add(labels.get(index));
        }
        return kept;
    }

    /** The partial assignments that leave one set of columns, and the cheapest way to place the other rows. */
    private record State(Matching completion, List<Label> labels) {}

    /** A partial assignment. Its excess is how far its cheapest completion is above the optimum. */
    record Label(
            double[] totals,
            double excess,
            int variable,
            @Nullable Label earlier) {
        Label with(int pair, double extra, double[][] costs) {
            double[] sums = new double[totals.length];
            for (int objective = 0; objective < sums.length; objective++) {
                sums[objective] = totals[objective] + costs[objective][pair];
            }
            return new Label(sums, excess + extra, pair, this);
        }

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
