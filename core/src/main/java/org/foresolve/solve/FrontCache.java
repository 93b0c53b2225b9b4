package org.foresolve.solve;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.foresolve.data.Instance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.Problem;
import org.foresolve.robust.Uncertainty;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.Store;
import org.foresolve.support.Version;
import org.jspecify.annotations.Nullable;

/**
 * Keeps slow fronts in a store, by their content. Quick ones are found sooner than they are hashed and read, so the
 * store is only used for slow problems, or once searches have proved slow.
 */
final class FrontCache {
    private static final long SLOW_NANOS = 20_000_000;
    private static final long TRIAL_NANOS = 1_000_000_000;

    private final Store store;
    private final AtomicLong searches = new AtomicLong();
    private final AtomicLong nanos = new AtomicLong();
    private final Map<Problem, String> fingerprints = Collections.synchronizedMap(new IdentityHashMap<>());

    FrontCache(Store store) {
        this.store = store;
    }

    /** Takes the number of weighted sums that the search samples, or 0 if it looks for the whole front. */
    Front find(
            Instance instance, double epsilon, int samples, @Nullable Uncertainty uncertainty, Supplier<Front> search) {
        if (!isWorthwhile(instance.problem())) {
            long started = System.nanoTime();
            Front front = search.get();
            nanos.addAndGet(System.nanoTime() - started);
            searches.incrementAndGet();
            return front;
        }
        String key = key(instance, epsilon, samples, uncertainty);
        Front front = get(key, instance);
        if (front == null) {
            front = search.get();
            put(key, instance, epsilon > 0 || samples > 0, front);
        }
        return front;
    }

    @Nullable
    Front get(String key, Instance instance) {
        Optional<Fields> stored = store.get(key);
        return stored.isPresent()
                ? StoredDecisions.front(stored.get(), instance.problem().size())
                : null;
    }

    /** Takes whether less than the exact front was asked for. */
    void put(String key, Instance instance, boolean coarse, Front front) {
        // A front that was cut short by a time limit might be whole next time.
        if (front.exact() || coarse || !instance.problem().isBinary()) {
            store.put(key, StoredDecisions.toFields(front));
        }
    }

    private boolean isWorthwhile(Problem problem) {
        // The fields of a user's own problem say nothing about its constraints.
        return !store.equals(Store.NONE)
                && !problem.type().equals(Problem.CUSTOM)
                && (problem.isSlow()
                        || store.isEager()
                        || (nanos.get() > TRIAL_NANOS && nanos.get() > SLOW_NANOS * searches.get()));
    }

    String key(Instance instance, double epsilon, int samples, @Nullable Uncertainty uncertainty) {
        String problem = fingerprints.computeIfAbsent(
                instance.problem(),
                unseen -> FieldsCodec.fingerprint(new Fields().put(unseen.type(), unseen.toFields())));
        return FieldsCodec.fingerprint(new Fields()
                .put("version", Version.CURRENT)
                .put("problem", problem)
                .put("epsilon", epsilon)
                .put("samples", samples)
                .put("uncertainty", uncertainty == null ? new Fields() : uncertainty.toFields())
                .putRows("costs", instance.costs()));
    }
}
