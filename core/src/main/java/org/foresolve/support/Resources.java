package org.foresolve.support;

/**
 * What a job may use. None of it changes a result.
 *
 * @param workers the threads
 * @param cache where slow fronts are kept
 * @param checkpoints where long training leaves its state, and looks for it
 * @param listener who hears of progress and notes
 */
public record Resources(Workers workers, Store cache, Store checkpoints, Listener listener) {
    /** Returns all cores, with nothing kept and nothing said. */
    public static Resources defaults() {
        return new Resources(Workers.allCores(), Store.NONE, Store.NONE, Listener.SILENT);
    }

    public Resources withThreads(int threads) {
        return new Resources(new Workers(threads), cache, checkpoints, listener);
    }

    public Resources withCache(Store changed) {
        return new Resources(workers, changed, checkpoints, listener);
    }

    public Resources withCheckpoints(Store changed) {
        return new Resources(workers, cache, changed, listener);
    }

    public Resources withListener(Listener changed) {
        return new Resources(workers, cache, checkpoints, changed);
    }
}
