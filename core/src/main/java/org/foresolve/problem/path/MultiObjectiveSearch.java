package org.foresolve.problem.path;

import java.util.Arrays;
import org.foresolve.problem.FrontBudget;
import org.jspecify.annotations.Nullable;

/**
 * Fronts for any number of objectives, by A* with lazy dominance checks (Ren et al., "Enhanced multi-objective A* using
 * balanced binary search trees", 2022), and within a factor by A*pex (Zhang et al., "A*pex: efficient approximate
 * multi-objective search on graphs", 2022).
 *
 * <p>A label is one trail that stands for a bundle of trails to the same node. Its apex is the bundle's least detour in
 * each objective, and is what gets ordered and compared. Two waiting labels merge if either's own trail stays within
 * the factor of their common apex. In an exact search none merge, and the apex is the trail's own detour.
 */
final class MultiObjectiveSearch extends TrailSearch {
    private static final int NONE = -1;

    // Merging leaves the rest of epsilon to each arrival, so that it stands for many routes and the front stays small.
    private static final double MERGING_SHARE = 0.5;

    private final Detours[] detours;
    private final int objectives;
    private final boolean merges;

    private final @Nullable Archive[] expanded;
    private Archive solutions;
    private final double[] current;
    private final double[] candidate;
    private final double[] relaxed;

    // A label's values are its apex and then, if labels merge, its trail's own detours, from ownOffset on.
    private final int ownOffset;
    private final int width;
    private double[] values;
    private int[] labelTrails = new int[64];
    private int labelCount;

    // Labels are chained: those that wait at one node, and those that are free for reuse.
    private int[] nextLabels = new int[64];
    private final int[] firstWaiting;
    private int firstFree;

    MultiObjectiveSearch(Corridor corridor, Detours[] detours, boolean merges) {
        super(corridor);
        this.detours = detours;
        this.objectives = detours.length;
        this.merges = merges;
        this.expanded = new Archive[corridor.graph.nodes().size()];
        this.solutions = new Archive(objectives);
        this.ownOffset = merges ? objectives : 0;
        this.width = ownOffset + objectives;
        this.current = new double[width];
        this.candidate = new double[width];
        this.relaxed = new double[objectives];
        this.values = new double[labelTrails.length * width];
        this.firstWaiting = new int[expanded.length];
    }

    @Override
    void start() {
        Arrays.fill(expanded, null);
        solutions = new Archive(objectives);
        Arrays.fill(firstWaiting, NONE);
        firstFree = NONE;
        labelCount = 0;
        Arrays.fill(candidate, 0);
        enqueue(Trails.START, corridor.source);
    }

    @Override
    void expandLeast(Region region, FrontBudget budget) {
        int trail = dequeue();
        if (trail == NONE || isCovered(trails.end(trail), current)) {
            return;
        }
        int node = trails.end(trail);
        if (node == corridor.target) {
            if (!solutions.covers(current, ownOffset)) {
                solutions.add(current, ownOffset);
            }
            arrive(trail, budget);
            return;
        }
        Archive archive = expanded[node];
        if (archive == null) {
            archive = new Archive(objectives);
            expanded[node] = archive;
        }
        archive.add(current, 0);
        for (int slot = outgoing.first[node]; slot < outgoing.first[node + 1]; slot++) {
            follow(trail, outgoing.arcs[slot], region, budget);
        }
    }

    private void follow(int trail, int arc, Region region, FrontBudget budget) {
        for (int k = 0; k < objectives; k++) {
            double detour = detours[k].ofArc[arc];
            candidate[k] = current[k] + detour;
            candidate[ownOffset + k] = current[ownOffset + k] + detour;
        }
        int head = outgoing.farEnds[arc];
        if (!region.admits(head, candidate[0], candidate[1]) || isCovered(head, candidate)) {
            return;
        }
        budget.spend(1);
        int extended = trails.extend(trail, arc);
        if (!merges || !mergeAt(head, extended)) {
            enqueue(extended, head);
        }
    }

    /** Returns whether an expanded label is as good as this apex, or a whole route is within the factor of it. */
    private boolean isCovered(int node, double[] apex) {
        Archive archive = expanded[node];
        if (archive != null && archive.covers(apex, 0)) {
            return true;
        }
        for (int k = 1; k < objectives; k++) {
            relaxed[k] = detours[k].largestStandingFor(apex[k]);
        }
        return solutions.covers(relaxed, 0);
    }

    /** Merges the candidate with a label that waits at the node, if some label is near enough. */
    private boolean mergeAt(int node, int trail) {
        for (int label = firstWaiting[node]; label != NONE; label = nextLabels[label]) {
            int at = label * width;
            double keepingLabel = spareShare(values, at, at);
            double keepingCandidate = spareShare(candidate, 0, at);
            if (keepingLabel < 0 && keepingCandidate < 0) {
                continue;
            }
            boolean keepsLabel = keepingLabel >= keepingCandidate;
            if (keepsLabel) {
                System.arraycopy(values, at + ownOffset, candidate, ownOffset, objectives);
            }
            for (int k = 0; k < objectives; k++) {
                candidate[k] = Math.min(candidate[k], values[at + k]);
            }
            int kept = keepsLabel ? labelTrails[label] : trail;
            if (candidate[0] == values[at]) {
                System.arraycopy(candidate, 0, values, at, width);
                labelTrails[label] = kept;
            } else {
                stopWaiting(label, node);
                labelTrails[label] = NONE;
                enqueue(kept, node);
            }
            return true;
        }
        return false;
    }

    /**
     * Returns the least share of an objective's tolerance that is left if the trail at {@code own[ownAt]} stands for
     * both the candidate and the label at {@code labelAt}. It is negative if the trail is too far from their apex.
     */
    private double spareShare(double[] own, int ownAt, int labelAt) {
        double least = 1;
        for (int k = 0; k < objectives; k++) {
            double apex = Math.min(candidate[k], values[labelAt + k]);
            double limit = apex + MERGING_SHARE * (detours[k].largestStandingFor(apex) - apex);
            double spare = limit - own[ownAt + ownOffset + k];
            if (spare < 0) {
                return -1;
            }
            if (limit > apex) {
                least = Math.min(least, spare / (limit - apex));
            }
        }
        return least;
    }

    /** Makes the candidate a label. The sum of its other objectives breaks ties, so that it precedes what it dominates. */
    private void enqueue(int trail, int node) {
        int label = newLabel();
        System.arraycopy(candidate, 0, values, label * width, width);
        labelTrails[label] = trail;
        if (merges) {
            nextLabels[label] = firstWaiting[node];
            firstWaiting[node] = label;
        }
        double others = 0;
        for (int k = 1; k < objectives; k++) {
            others += candidate[k];
        }
        open.add(candidate[0], others, label);
    }

    /** Makes the least label the current one, and returns its trail: none if it was merged into another. */
    private int dequeue() {
        int label = open.item();
        open.remove();
        int trail = labelTrails[label];
        System.arraycopy(values, label * width, current, 0, width);
        if (merges && trail != NONE) {
            stopWaiting(label, trails.end(trail));
        }
        nextLabels[label] = firstFree;
        firstFree = label;
        return trail;
    }

    private void stopWaiting(int label, int node) {
        if (firstWaiting[node] == label) {
            firstWaiting[node] = nextLabels[label];
            return;
        }
        int previous = firstWaiting[node];
        while (nextLabels[previous] != label) {
            previous = nextLabels[previous];
        }
        nextLabels[previous] = nextLabels[label];
    }

    private int newLabel() {
        if (firstFree != NONE) {
            int label = firstFree;
            firstFree = nextLabels[label];
            return label;
        }
        if (labelCount == labelTrails.length) {
            int capacity = labelCount + labelCount / 2;
            labelTrails = Arrays.copyOf(labelTrails, capacity);
            nextLabels = Arrays.copyOf(nextLabels, capacity);
            values = Arrays.copyOf(values, Math.multiplyExact(capacity, width));
        }
        return labelCount++;
    }
}
