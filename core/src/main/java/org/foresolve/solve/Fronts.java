package org.foresolve.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Decision;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.FrontTooLargeException;
import org.foresolve.problem.Solver;
import org.foresolve.support.InputException;
import org.foresolve.support.Resources;
import org.foresolve.support.Workers;
import org.foresolve.task.Preferences;
import org.foresolve.task.Weighing;
import org.jspecify.annotations.Nullable;

/** Finds the true fronts of instances in parallel, and remembers them for the trainings and scorings that share it. */
public final class Fronts {
    private static final int AFFORDABLE_POINTS = 2000;
    private static final int SAMPLES_PER_OBJECTIVE = 4;
    private static final long MOST_REMEMBERED_ENTRIES = 20_000_000;
    private static final int ENTRIES_PER_POINT = 20;

    private final FrontLimits limits;
    private final Resources resources;
    private final FrontCache cache;
    private final Map<Instance, Front> remembered = Collections.synchronizedMap(new IdentityHashMap<>());
    private final AtomicLong rememberedEntries = new AtomicLong();

    /** How much a caller needs the whole front. */
    public enum Need {
        /** The whole front, or a refusal at the limits. */
        WHOLE,
        /** The whole front where it is small and its solver quick; otherwise a few weighted-sum optima. */
        AFFORDABLE
    }

    /** What to keep of one instance's front. */
    @FunctionalInterface
    public interface Digest<T> {
        T of(Instance instance, Front front);
    }

    public Fronts(FrontLimits limits, Resources resources) {
        this.limits = limits;
        this.resources = resources;
        cache = new FrontCache(resources.cache());
    }

    public FrontLimits limits() {
        return limits;
    }

    /** Returns the whole fronts of instances whose costs are all known. */
    public List<Front> of(List<Instance> instances) {
        return map(instances, Need.WHOLE, (instance, front) -> front);
    }

    /** Returns a digest of each front, so that a long history's fronts need not fit in memory together. */
    public <T> List<T> map(List<Instance> instances, Need need, Digest<T> digest) {
        List<T> results = new ArrayList<>(Collections.nCopies(instances.size(), null));
        boolean sampling = need == Need.AFFORDABLE && !instances.isEmpty() && !isAffordable(instances.get(0));
        AtomicInteger done = new AtomicInteger();
        resources.workers().inShifts(instances.size(), () -> new Search(need) {
            @Override
            public void run(int index) {
                Instance instance = instances.get(index);
                results.set(index, digest.of(instance, sampling ? sample(instance) : find(instance)));
                resources.listener().progress("Finding fronts", done.incrementAndGet(), instances.size());
            }
        });
        return results;
    }

    private boolean isAffordable(Instance probe) {
        if (probe.problem().isSlow()) {
            return probe.costs().length == 1;
        }
        try (Search search = new Search(Need.AFFORDABLE)) {
            return search.attempt(probe) != null;
        }
    }

    private class Search implements Workers.Shift {
        private final Need need;
        private final Reused<FrontSolver> frontSolvers;
        private final Reused<Solver> solvers = Reused.solvers();

        Search(Need need) {
            this.need = need;
            FrontLimits own = need == Need.WHOLE
                    ? limits
                    : new FrontLimits(Math.min(limits.points(), AFFORDABLE_POINTS), limits.time(), limits.epsilon());
            frontSolvers = new Reused<>(problem -> problem.newFrontSolver(own), FrontSolver::close);
        }

        @Override
        public void run(int step) {}

        Front find(Instance instance) {
            Front front = attempt(instance);
            return front == null ? sample(instance) : front;
        }

        @Nullable
        Front attempt(Instance instance) {
            Front known = remembered.get(instance);
            if (known != null) {
                return known;
            }
            try {
                Supplier<Front> search =
                        () -> frontSolvers.of(instance.problem()).front(instance.costs());
                // Whether a front is affordable must not depend on what the cache happens to hold.
                Front front = need == Need.WHOLE ? cache.find(instance, limits.epsilon(), search) : search.get();
                remember(instance, front);
                return front;
            } catch (InputException e) {
                if (need == Need.AFFORDABLE && e instanceof FrontTooLargeException) {
                    return null;
                }
                throw e.at("Instance " + instance.name());
            }
        }

        Front sample(Instance instance) {
            double[][] costs = instance.costs();
            double[] units = new double[costs.length];
            for (int objective = 0; objective < costs.length; objective++) {
                double size = DoubleStream.of(costs[objective]).map(Math::abs).sum();
                units[objective] = size > 0 ? size : 1;
            }
            List<Decision> decisions = new ArrayList<>();
            List<double[]> points = new ArrayList<>();
            for (double[] preference : Preferences.spread(costs.length, SAMPLES_PER_OBJECTIVE * costs.length + 1)) {
                Decision decision =
                        Points.solve(solvers.of(instance.problem()), new Weighing(units).combine(preference, costs));
                decisions.add(decision);
                points.add(Points.of(instance.problem(), costs, decision));
            }
            return Front.of(points.toArray(new double[0][]), decisions, false);
        }

        private void remember(Instance instance, Front front) {
            long entries = (long) front.size()
                    * (ENTRIES_PER_POINT + front.decisions().get(0).size());
            if (rememberedEntries.addAndGet(entries) <= MOST_REMEMBERED_ENTRIES) {
                remembered.put(instance, front);
            }
        }

        @Override
        public void close() {
            frontSolvers.close();
            solvers.close();
        }
    }
}
