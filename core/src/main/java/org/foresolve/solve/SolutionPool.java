package org.foresolve.solve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.foresolve.pareto.Decision;

/** Distinct feasible decisions of one problem, in the order in which they were met. For one thread. */
public final class SolutionPool {
    /** A pool stops growing here, which bounds the time of a look-up. */
    public static final int CAPACITY = 4096;

    private final List<Decision> decisions = new ArrayList<>();
    private final Set<Decision> known = new HashSet<>();

    public void add(Decision decision) {
        if (decisions.size() < CAPACITY && known.add(decision)) {
            decisions.add(decision);
        }
    }

    public int size() {
        return decisions.size();
    }

    public Decision get(int index) {
        return decisions.get(index);
    }

    /** Returns the first decision of least total cost. The pool must not be empty. */
    public Decision best(double[] costs) {
        Decision best = decisions.get(0);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < decisions.size(); i++) {
            double total = decisions.get(i).dot(costs);
            if (total < least) {
                least = total;
                best = decisions.get(i);
            }
        }
        return best;
    }

    List<Decision> decisions() {
        return decisions;
    }
}
