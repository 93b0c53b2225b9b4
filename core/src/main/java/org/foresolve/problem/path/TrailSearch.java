package org.foresolve.problem.path;

import java.util.ArrayList;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontBudget;

/** A best-first search for the routes of a front, which extends trails in order of their first objective's detour. */
abstract class TrailSearch {
    static final int UNLIMITED = Integer.MAX_VALUE;

    final Corridor corridor;
    final Adjacency outgoing;
    final Trails trails;
    final MinHeap open = new MinHeap();
    private final List<Integer> arrivals = new ArrayList<>();

    TrailSearch(Corridor corridor) {
        this.corridor = corridor;
        this.outgoing = corridor.graph.outgoing();
        this.trails = new Trails(corridor);
    }

    /** Searches a region to the end, or returns false once that has taken more than {@code mostTrails}. */
    final boolean covers(Region region, int mostTrails, FrontBudget budget) {
        trails.clear();
        open.clear();
        arrivals.clear();
        start();
        while (!open.isEmpty() && trails.size() <= mostTrails) {
            expandLeast(region, budget);
        }
        return open.isEmpty();
    }

    /** Returns the routes that the last search found. */
    final List<Decision> routes() {
        List<Decision> routes = new ArrayList<>();
        for (int trail : arrivals) {
            routes.add(trails.route(trail));
        }
        return routes;
    }

    /** Forgets the last search, and opens the trail that has not left the source. */
    abstract void start();

    abstract void expandLeast(Region region, FrontBudget budget);

    final void arrive(int trail, FrontBudget budget) {
        arrivals.add(trail);
        budget.checkPoints(arrivals.size());
    }
}
