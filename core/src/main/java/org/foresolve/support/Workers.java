package org.foresolve.support;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares a number of threads among loops, nested ones too. The caller always takes part, and borrows whichever threads
 * are idle, so no loop waits for one. What a loop computes must not depend on which thread runs which step.
 */
public final class Workers {
    /** Runs everything on the calling thread. */
    public static final Workers NONE = new Workers(1);

    private final int threads;
    private final Semaphore idle;

    public Workers(int threads) {
        if (threads < 1) {
            throw new InputException("The number of threads must be at least 1, but is " + threads + ".");
        }
        this.threads = threads;
        idle = new Semaphore(threads - 1);
    }

    public static Workers allCores() {
        return new Workers(Runtime.getRuntime().availableProcessors());
    }

    public int threads() {
        return threads;
    }

    /** What one thread does with the steps that fall to it, using whatever it has opened for them. */
    @FunctionalInterface
    public interface Shift extends AutoCloseable {
        void run(int step);

        @Override
        default void close() {}
    }

    /** Runs steps 0 to {@code count - 1}. If some fail, the failure of the first of them is thrown. */
    public void forEach(int count, Shift steps) {
        inShifts(count, () -> steps);
    }

    /** Does the same with a new shift for each thread. */
    public void inShifts(int count, Supplier<Shift> shifts) {
        new Loop(count, shifts).runAndWait();
    }

    /** Returns the steps' results in order. */
    public <T> List<T> map(int count, IntFunction<T> step) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        forEach(count, index -> results.set(index, step.apply(index)));
        return results;
    }

    /** What one thread opens for its steps, such as a solver. */
    public interface Tool extends AutoCloseable {
        @Override
        void close();
    }

    /** One step of a loop whose threads each have a tool. */
    @FunctionalInterface
    public interface Step<U, T> {
        T run(U tool, int index);
    }

    /** Returns the steps' results in order, with a new tool for each thread. */
    public <U extends Tool, T> List<T> map(int count, Supplier<U> tools, Step<U, T> step) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        inShifts(count, () -> new Shift() {
            private final U tool = tools.get();

            @Override
            public void run(int index) {
                results.set(index, step.run(tool, index));
            }

            @Override
            public void close() {
                tool.close();
            }
        });
        return results;
    }

    private final class Loop implements Helpers.Job {
        private final int count;
        private final Supplier<Shift> shifts;
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger working = new AtomicInteger(1);
        private final Semaphore over = new Semaphore(0);
        private int borrowed;
        private int failedStep = Integer.MAX_VALUE;
        private @Nullable Throwable failure;

        Loop(int count, Supplier<Shift> shifts) {
            this.count = count;
            this.shifts = shifts;
        }

        void runAndWait() {
            work(true);
            leave();
            Helpers.await(over);
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure != null) {
                throw new UndeclaredThrowableException(failure);
            }
        }

        @Override
        public void help() {
            work(false);
        }

        // A caller who waits lends its core to other loops, and goes on with that of the last thread to leave.
        @Override
        public void leave() {
            (working.decrementAndGet() > 0 ? idle : over).release();
        }

        private void work(boolean isCaller) {
            int step = next.getAndIncrement();
            if (step >= count) {
                return;
            }
            try (Shift shift = shifts.get()) {
                for (; step < count; step = next.getAndIncrement()) {
                    while (isCaller && borrowed < count - 1 && next.get() < count && idle.tryAcquire()) {
                        borrow();
                    }
                    shift.run(step);
                }
            } catch (Throwable e) { // A solver in another JVM language may throw a checked exception.
                fail(step, e);
            }
        }

        private void borrow() {
            borrowed++;
            working.incrementAndGet();
            try {
                Helpers.start(this);
            } catch (OutOfMemoryError noMoreThreads) {
                borrowed = count;
                leave();
            }
        }

        private synchronized void fail(int step, Throwable cause) {
            next.set(count);
            if (step < failedStep) {
                failedStep = step;
                failure = cause;
            }
        }
    }
}
