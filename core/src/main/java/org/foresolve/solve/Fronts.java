package org.foresolve.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontTooLargeException;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.Fields;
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

    final FrontLimits limits;
    final Resources resources;
    private final @Nullable Uncertainty uncertainty;
    private final @Nullable Cluster cluster;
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
        this(limits, resources, null, null);
    }

    private Fronts(
            FrontLimits limits, Resources resources, @Nullable Uncertainty uncertainty, @Nullable Cluster cluster) {
        this.limits = limits;
        this.resources = resources;
        this.uncertainty = uncertainty;
        this.cluster = cluster;
        cache = new FrontCache(resources.cache());
    }

    /** Returns what finds the fronts of worst cases under an uncertainty, or these fronts if there is none. */
    public Fronts against(@Nullable Uncertainty adversary) {
        return adversary == null ? this : new Fronts(limits, resources, adversary, cluster);
    }

    /** Returns what has a cluster find the fronts that are costly, or threads if there is none. */
    public Fronts on(@Nullable Cluster machines) {
        return new Fronts(limits, resources, uncertainty, machines);
    }

    public @Nullable Cluster cluster() {
        return cluster;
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

    /** Adds the instances' whole fronts to the content of a cache for other machines. */
    public void export(List<Instance> instances, Fields cached) {
        Iterator<Fields> fronts =
                map(instances, Need.WHOLE, StoredDecisions::toFields).iterator();
        for (Instance instance : instances) {
            cached.put(cache.key(instance, limits.epsilon(), 0, uncertainty), fronts.next());
        }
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
        if (cluster != null && (sampling ? instances.get(0).problem().isSlow() : need == Need.WHOLE)) {
            return mapOn(cluster, instances, need, sampling ? samples : 0, digest);
        }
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

    /** Sends the instances whose fronts are neither remembered nor cached. Without samples, fronts are whole. */
    private <T> List<T> mapOn(
            Cluster machines, List<Instance> instances, Need need, int samples, Function<Front, T> digest) {
        double epsilon = samples > 0 ? 0 : limits.epsilon();
        List<String> keys = resources
                .workers()
                .map(instances.size(), i -> cache.key(instances.get(i), epsilon, samples, uncertainty));
        List<T> digests = new ArrayList<>(Collections.nCopies(instances.size(), null));
        boolean[] known = new boolean[instances.size()];
        resources.workers().forEach(known.length, i -> {
            Found found = samples > 0 ? null : remembered.get(instances.get(i));
            Front front = found == null ? cache.get(keys.get(i), instances.get(i)) : found.front();
            if (front != null) {
                known[i] = true;
                digests.set(i, digest.apply(front));
            }
        });
        List<Integer> sent =
                IntStream.range(0, known.length).filter(i -> !known[i]).boxed().toList();
        FrontJob.send(this, machines, sent.stream().map(instances::get).toList(), need, (first, fronts) -> {
            resources.workers().forEach(fronts.size(), inBatch -> {
                int i = sent.get(first + inBatch);
                Front front = fronts.get(inBatch);
                cache.put(keys.get(i), instances.get(i), epsilon > 0 || samples > 0, front);
                digests.set(i, digest.apply(samples > 0 ? front : remember(instances.get(i), front, need)));
            });
            resources.listener().progress("Finding fronts", first + fronts.size(), sent.size());
        });
        return digests;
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
        return remember(instance, front, need);
    }

    private Front remember(Instance instance, Front front, Need need) {
        long entries = (long) front.size()
                * (ENTRIES_PER_POINT + front.decisions().get(0).size());
        if (rememberedEntries.addAndGet(entries) <= MOST_REMEMBERED_ENTRIES) {
            remembered.put(instance, new Found(front, need != Need.WHOLE));
        }
        return front;
    }
}
