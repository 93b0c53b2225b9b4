package org.foresolve.solve;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontTooLargeException;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.InputException;
import org.foresolve.support.Resources;
import org.jspecify.annotations.Nullable;

/** Finds the true fronts of instances in parallel, and remembers them for the trainings and scorings that share it. */
public final class Fronts {
    private static final int AFFORDABLE_POINTS = 2000;
    private static final int SAMPLES_PER_OBJECTIVE = 4;
    private static final int SAMPLES_PER_OBJECTIVE_IF_SLOW = 2;
    private static final long MOST_REMEMBERED_ENTRIES = 20_000_000;
    private static final int ENTRIES_PER_POINT = 20;

    private final FrontLimits limits;
    private final Resources resources;
    private final @Nullable Uncertainty uncertainty;
    private final FrontCache cache;
    private final Map<Instance, Found> remembered = Collections.synchronizedMap(new IdentityHashMap<>());
    private final AtomicLong rememberedEntries = new AtomicLong();

    /** How much of a front a caller needs. */
    public enum Need {
        /** The whole front, or a refusal at the limits. */
        WHOLE,
        /** The whole front where it is small and its solver quick; otherwise a few weighted-sum optima. */
        AFFORDABLE,
        /** Enough to tell its ideal and nadir points. */
        EXTENT
    }

    private record Found(Front front, boolean affordable) {}

    public Fronts(FrontLimits limits, Resources resources) {
        this(limits, resources, null);
    }

    private Fronts(FrontLimits limits, Resources resources, @Nullable Uncertainty uncertainty) {
        this.limits = limits;
        this.resources = resources;
        this.uncertainty = uncertainty;
        cache = new FrontCache(resources.cache());
    }

    /** Returns what finds the fronts of worst cases under an uncertainty, or these fronts if there is none. */
    public Fronts against(@Nullable Uncertainty adversary) {
        return adversary == null ? this : new Fronts(limits, resources, adversary);
    }

    public @Nullable Uncertainty uncertainty() {
        return uncertainty;
    }

    /** Returns the whole fronts of instances whose costs are all known. */
    public List<Front> of(List<Instance> instances) {
        for (Instance instance : instances) {
            if (!instance.isComplete()) {
                throw new InputException(
                        "Instance " + instance.name() + " has no front, as some of its costs are missing.");
            }
        }
        return map(instances, Need.WHOLE, Function.identity());
    }

    /** Returns a digest of each front, so that a long history's fronts need not fit in memory together. */
    public <T> List<T> map(List<Instance> instances, Need need, Function<Front, T> digest) {
        if (instances.isEmpty()) {
            return List.of();
        }
        int objectives = instances.get(0).costs().length;
        boolean slow = instances.get(0).problem().isSlow();
        int each = slow ? SAMPLES_PER_OBJECTIVE_IF_SLOW : SAMPLES_PER_OBJECTIVE;
        int samples = need == Need.EXTENT ? objectives : each * objectives + 1;
        // With two objectives, their own optima are the ends of the front.
        boolean sampling = (objectives == 1 && !slow)
                || (need == Need.EXTENT && objectives == 2)
                || (need != Need.WHOLE && !isAffordable(instances.get(0)));
        AtomicInteger done = new AtomicInteger();
        return resources.workers().map(instances.size(), () -> newOracle(need), (oracle, index) -> {
            Instance instance = instances.get(index);
            try {
                instance.problem().requireBounded(instance.costs());
                Front front = sampling ? null : attempt(oracle, instance, need);
                return digest.apply(front == null ? sample(oracle, instance, samples) : front);
            } catch (InputException e) {
                throw e.at("Instance " + instance.name());
            } finally {
                resources.listener().progress("Finding fronts", done.incrementAndGet(), instances.size());
            }
        });
    }

    private Front sample(Oracle oracle, Instance instance, int samples) {
        Supplier<Front> search = () -> oracle.sampledFront(instance.problem(), instance.costs(), samples);
        return instance.problem().isSlow() ? cache.find(instance, 0, samples, uncertainty, search) : search.get();
    }

    private Oracle newOracle(Need need) {
        int points = need == Need.WHOLE ? limits.points() : Math.min(limits.points(), AFFORDABLE_POINTS);
        return new Oracle(uncertainty, new FrontLimits(points, limits.time(), limits.epsilon()));
    }

    private boolean isAffordable(Instance probe) {
        try (Oracle oracle = newOracle(Need.AFFORDABLE)) {
            return !probe.problem().isSlow() && attempt(oracle, probe, Need.AFFORDABLE) != null;
        } catch (InputException e) {
            throw e.at("Instance " + probe.name());
        }
    }

    private @Nullable Front attempt(Oracle oracle, Instance instance, Need need) {
        // Whether a front is affordable must not depend on what happens to be remembered or cached.
        Found found = remembered.get(instance);
        if (found != null && (found.affordable() || need == Need.WHOLE)) {
            return found.front();
        }
        Front front;
        Supplier<Front> search = () -> oracle.front(instance.problem(), instance.costs());
        try {
            front = need == Need.WHOLE ? cache.find(instance, limits.epsilon(), 0, uncertainty, search) : search.get();
        } catch (FrontTooLargeException e) {
            if (need == Need.WHOLE) {
                throw e;
            }
            return null;
        }
        long entries = (long) front.size()
                * (ENTRIES_PER_POINT + front.decisions().get(0).size());
        if (rememberedEntries.addAndGet(entries) <= MOST_REMEMBERED_ENTRIES) {
            remembered.put(instance, new Found(front, need != Need.WHOLE));
        }
        return front;
    }
}
