package org.foresolve.problem.path;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.problem.FrontBudget;
import org.jspecify.annotations.Nullable;

/**
 * Fronts for any number of objectives, by A* with lazy dominance checks (Ren et al., "Enhanced multi-objective A* using
 * balanced binary search trees", 2022), and within a factor by A*pex (Zhang et al., "A*pex: efficient approximate
 * multi-objective search on graphs", 2022).
 *
 * <p>A label is one trail that stands for a bundle of trails to the same node. Its apex is the bundle's least detour in
 * each objective, and is what gets ordered and compared. Two waiting labels merge if either's own detours stay within
 * the factor of their common apex. In an exact search none merge, and the two arrays are one.
 */
final class MultiObjectiveSearch extends TrailSearch {
    // Merging leaves the rest of epsilon to each arrival, so that it stands for many routes and the front stays small.
    private static final double MERGING_SHARE = 0.75;

    private final Detours[] detours;
    private final boolean merges;
    private final double[] candidate;
    private final double[] relaxed;

    // By trail, until the label is expanded or merged into another.
    private final List<@Nullable Label> labels = new ArrayList<>();
    private final @Nullable Junction[] junctions;
    private Archive solutions;

    private static final class Label {
        final int trail;
        final double[] own;
        final double[] apex;

        Label(int trail, double[] own, double[] apex) {
            this.trail = trail;
            this.own = own;
            this.apex = apex;
        }
    }

    /** What the search knows at one node. Waiting labels are listed only if they may merge. */
    private record Junction(Archive expanded, List<Label> waiting) {}

    MultiObjectiveSearch(Corridor corridor, Detours[] detours, boolean merges) {
        super(corridor);
        this.detours = detours;
        this.merges = merges;
        this.candidate = new double[detours.length];
        this.relaxed = new double[detours.length];
        this.junctions = new Junction[corridor.graph.nodes().size()];
        this.solutions = new Archive(detours.length);
    }

    @Override
    void start() {
        Arrays.fill(junctions, null);
        solutions = new Archive(detours.length);
        labels.clear();
        labels.add(null);
        double[] none = new double[detours.length];
        enqueue(new Label(Trails.START, none, none), corridor.source);
    }

    @Override
    void expandLeast(Region region, FrontBudget budget) {
        Label label = labels.set(open.item(), null);
        open.remove();
        if (label == null) {
            return;
        }
        int node = trails.end(label.trail);
        junction(node).waiting.remove(label);
        if (isCovered(node, label.apex)) {
            return;
        }
        if (node == corridor.target) {
            if (!solutions.covers(label.own, 0)) {
                solutions.add(label.own, 0);
            }
            arrive(label.trail, budget);
            return;
        }
        junction(node).expanded.add(label.apex, 0);
        for (int slot = outgoing.first[node]; slot < outgoing.first[node + 1]; slot++) {
            follow(label, outgoing.arcs[slot], region, budget);
        }
    }

    private void follow(Label label, int arc, Region region, FrontBudget budget) {
        int head = outgoing.farEnds[arc];
        addDetours(label.apex, arc, candidate);
        if (region.admits(head, candidate[0], candidate[1]) && !isCovered(head, candidate)) {
            budget.spend(1);
            double[] apex = candidate.clone();
            double[] own = label.own == label.apex ? apex : addDetours(label.own, arc, new double[apex.length]);
            Label extended = new Label(trails.extend(label.trail, arc), own, apex);
            labels.add(null);
            enqueue(merges ? mergeAt(head, extended) : extended, head);
        }
    }

    private double[] addDetours(double[] from, int arc, double[] sums) {
        for (int k = 0; k < sums.length; k++) {
            sums[k] = from[k] + detours[k].ofArc[arc];
        }
        return sums;
    }

    /** Returns whether an expanded label is as good as this apex, or a whole route is within the factor of it. */
    private boolean isCovered(int node, double[] apex) {
        if (junction(node).expanded.covers(apex, 0)) {
            return true;
        }
        for (int k = 1; k < apex.length; k++) {
            relaxed[k] = detours[k].largestStandingFor(apex[k]);
        }
        return solutions.covers(relaxed, 0);
    }

    /** Returns the label, merged with one that waits at the node if any is near enough. */
    private Label mergeAt(int node, Label label) {
        List<Label> waiting = junction(node).waiting;
        for (int i = 0; i < waiting.size(); i++) {
            Label other = waiting.get(i);
            for (int k = 0; k < candidate.length; k++) {
                candidate[k] = Math.min(label.apex[k], other.apex[k]);
            }
            double strain = strain(label.own, candidate, node);
            double otherStrain = strain(other.own, candidate, node);
            if (Math.min(strain, otherStrain) <= MERGING_SHARE) {
                waiting.remove(i);
                labels.set(other.trail, null);
                Label kept = strain < otherStrain ? label : other;
                return new Label(kept.trail, kept.own, candidate.clone());
            }
        }
        return label;
    }

    /** Returns the greatest share of an objective's allowance that a trail uses up in standing for an apex. */
    private double strain(double[] own, double[] apex, int node) {
        double greatest = 0;
        for (int k = 0; k < apex.length; k++) {
            if (own[k] > apex[k]) {
                greatest = Math.max(greatest, (own[k] - apex[k]) / detours[k].allowanceAt(node, apex[k]));
            }
        }
        return greatest;
    }

    /** The sum of the other objectives breaks ties in the first, so that a label precedes those that it dominates. */
    private void enqueue(Label label, int node) {
        labels.set(label.trail, label);
        if (merges) {
            junction(node).waiting.add(label);
        }
        double others = 0;
        for (int k = 1; k < detours.length; k++) {
            others += label.apex[k];
        }
        open.add(label.apex[0], others, label.trail);
    }

    private Junction junction(int node) {
        Junction junction = junctions[node];
        if (junction == null) {
            junction = new Junction(new Archive(detours.length), new ArrayList<>());
            junctions[node] = junction;
        }
        return junction;
    }
}
