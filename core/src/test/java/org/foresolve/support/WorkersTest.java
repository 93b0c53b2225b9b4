package org.foresolve.support;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void nestedLoopsRunEachStepOnceOnNoMoreThanTheirThreads(int threads) {
        Workers workers = new Workers(threads);
        AtomicIntegerArray runs = new AtomicIntegerArray(2000 * 7);
        AtomicInteger running = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();

        for (int round = 0; round < 2000; round += 4) {
            int first = round;
            workers.forEach(
                    4,
                    outer -> workers.forEach(7, inner -> {
                        most.accumulateAndGet(running.incrementAndGet(), Math::max);
                        runs.incrementAndGet((first + outer) * 7 + inner);
                        running.decrementAndGet();
                    }));
        }

        assertThat(IntStream.range(0, runs.length()).map(runs::get)).containsOnly(1);
        assertThat(most.get()).isLessThanOrEqualTo(threads);
    }

    @Test
    void throwsTheFirstFailureAndKeepsEveryThread() {
        Workers workers = new Workers(3);
        assertThatThrownBy(() -> workers.forEach(50, step -> {
                    if (step >= 20) {
                        throw new InputException("step " + step);
                    }
                }))
                .hasMessage("step 20");

        CyclicBarrier allThree = new CyclicBarrier(3);
        assertThat(workers.map(3, step -> arrive(allThree))).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void passesOnACheckedExceptionThatAnotherLanguageCouldThrow() {
        assertThatThrownBy(() -> new Workers(2).forEach(8, step -> throwUndeclared(new IOException("gone"))))
                .hasRootCauseMessage("gone");
    }

    @SuppressWarnings("unchecked")
    private static <T extends Exception> void throwUndeclared(Exception exception) throws T {
        throw (T) exception;
    }

    private static int arrive(CyclicBarrier barrier) {
        try {
            return barrier.await(30, SECONDS);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
