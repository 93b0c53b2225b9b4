package org.foresolve.problem;

import java.time.Duration;

/** Holds one search to its {@link FrontLimits}. */
public final class FrontBudget {
    private static final int PARTIAL_SOLUTIONS_PER_CLOCK_READ = 4096;

    private final FrontLimits limits;
    private final long started = System.nanoTime();
    private long partialSolutions;
    private long nextClockRead = PARTIAL_SOLUTIONS_PER_CLOCK_READ;

    /** Starts the clock. */
    public FrontBudget(FrontLimits limits) {
        this.limits = limits;
    }

    /** Counts labels, states or nodes that the search has made. Cheap enough for an inner loop. */
    public void spend(int made) {
        partialSolutions += made;
        if (partialSolutions >= nextClockRead) {
            nextClockRead = partialSolutions + PARTIAL_SOLUTIONS_PER_CLOCK_READ;
            hold(partialSolutions);
        }
    }

    /** Checks the time, and how many partial solutions a search that also discards some holds at once. */
    public void hold(long held) {
        if (held > limits.partialSolutions()) {
            throw new FrontTooLargeException("needs more than " + limits.partialSolutions() + " partial solutions");
        }
        checkTime();
    }

    /** Refuses a front that is known to have this many points, if they are too many. */
    public void checkPoints(int points) {
        if (points > limits.points()) {
            throw new FrontTooLargeException("has more than " + limits.points() + " points");
        }
    }

    /** Refuses to go on once the time is up. */
    public void checkTime() {
        if (timeLeft().isNegative()) {
            throw new FrontTooLargeException("takes more than " + limits.time().toMillis() / 1000.0 + " seconds");
        }
    }

    public Duration timeLeft() {
        return limits.time().minusNanos(System.nanoTime() - started);
    }
}
