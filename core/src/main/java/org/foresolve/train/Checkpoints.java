package org.foresolve.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.problem.Problem;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.foresolve.support.Lazy;
import org.foresolve.support.Listener;
import org.foresolve.support.Resources;
import org.foresolve.support.Store;
import org.foresolve.support.Version;

/** Leaves the state of long courses in a store, and takes it back only for the same history and settings. */
final class Checkpoints {
    private static final long INTERVAL_NANOS = 2_000_000_000L;

    /** Saving may take one part in this many of a course's time. */
    private static final int PATIENCE_PER_SAVE = 20;

    private final Store store;
    private final Listener listener;
    private final Lazy<String> fingerprint;
    private final long started = System.nanoTime();
    private final Map<String, Long> due = new ConcurrentHashMap<>();

    Checkpoints(Dataset history, Settings settings, Resources resources) {
        store = resources.checkpoints();
        listener = resources.listener();
        fingerprint = new Lazy<>(() -> fingerprint(history, settings));
    }

    Optional<Fields> load(String course) {
        Optional<Fields> stored = store.equals(Store.NONE) ? Optional.empty() : store.get(key(course));
        if (stored.isPresent() && !stored.get().text("fingerprint").equals(fingerprint.get())) {
            listener.note("The checkpoint of " + course + " is from other data or settings, so it starts afresh.");
            return Optional.empty();
        }
        return stored;
    }

    /** Saves a state if the training has been long enough for that to be worth its while. */
    void offer(String course, boolean finished, Supplier<Fields> state) {
        long now = System.nanoTime() - started;
        if (store.isEager()
                || (!store.equals(Store.NONE)
                        && now > (finished ? INTERVAL_NANOS : due.getOrDefault(course, INTERVAL_NANOS)))) {
            store.put(key(course), state.get().put("fingerprint", fingerprint.get()));
            long after = System.nanoTime() - started;
            due.put(course, after + Math.max(INTERVAL_NANOS, PATIENCE_PER_SAVE * (after - now)));
        }
    }

    private static String key(String course) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < course.length(); i++) {
            key.append(Character.isLetterOrDigit(course.charAt(i)) ? course.charAt(i) : '-');
        }
        return key.toString();
    }

    private static String fingerprint(Dataset history, Settings settings) {
        List<String> contents = new ArrayList<>();
        IdentityHashMap<Problem, String> problems = new IdentityHashMap<>();
        for (Instance instance : history.instances()) {
            contents.add(FieldsCodec.fingerprint(new Fields()
                    .put(
                            "problem",
                            problems.computeIfAbsent(
                                    instance.problem(), unseen -> FieldsCodec.fingerprint(unseen.toFields())))
                    .put("numbers", instance.numbers())
                    .put("categories", Arrays.asList(instance.categories()))
                    .putRows("costs", instance.costs())));
        }
        return FieldsCodec.fingerprint(new Fields()
                .put("version", Version.CURRENT)
                .put("schema", history.schema().toFields())
                .put("method", settings.method.name())
                .put("settings", settings.describe())
                .put("instances", contents));
    }
}
