package org.foresolve.support;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * The threads that {@link Workers} borrows. Waking one takes as long as a share of a training step, so a thread stays
 * awake for a moment after each job, and so does the caller who waits for it.
 */
@SuppressWarnings("ThreadPriorityCheck") // Yielding only spares the core for the compiler. No result depends on it.
final class Helpers {
    private static final long AWAKE_NANOS = 200_000;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "foresolve-worker");
        thread.setDaemon(true);
        return thread;
    });

    /** Has a permit for each thread that is awake, and has not been promised a job. */
    private static final Semaphore AWAKE = new Semaphore(0);

    private static final Queue<Job> PROMISED = new ConcurrentLinkedQueue<>();

    private Helpers() {}

    interface Job {
        /** Does the work, and throws nothing. */
        void help();

        /** Is called once the thread can take another job. */
        void leave();
    }

    static void start(Job job) {
        if (AWAKE.tryAcquire()) {
            PROMISED.add(job);
        } else {
            THREADS.execute(() -> serve(job));
        }
    }

    static void await(Semaphore signal) {
        long started = System.nanoTime();
        while (signal.availablePermits() == 0 && isRecent(started)) {
            Thread.yield();
        }
        signal.acquireUninterruptibly();
    }

    private static void serve(Job first) {
        for (Job job = first; job != null; job = nextJob()) {
            job.help();
            AWAKE.release();
            job.leave();
        }
    }

    private static @Nullable Job nextJob() {
        long started = System.nanoTime();
        Job job = PROMISED.poll();
        while (job == null && (isRecent(started) || !AWAKE.tryAcquire())) {
            Thread.yield();
            job = PROMISED.poll();
        }
        return job;
    }

    private static boolean isRecent(long nanoTime) {
        return System.nanoTime() - nanoTime < AWAKE_NANOS;
    }
}
