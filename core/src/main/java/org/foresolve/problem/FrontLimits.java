package org.foresolve.problem;

import java.time.Duration;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;

/**
 * When the search for one front gives up, and how coarse it may be.
 *
 * <p>A search may also hold at most {@link #partialSolutions()} at once or in all. Unlike time, that limit stops it at
 * the same place on every machine.
 *
 * @param points the most points that a front may have
 * @param time the longest that one front may take
 * @param epsilon 0 for the exact front. Otherwise, for each true point {@code z} some returned point is at most
 *     {@code z + epsilon * |z|} in every objective.
 */
public record FrontLimits(int points, Duration time, double epsilon) {
    public static final FrontLimits DEFAULT = new FrontLimits(100_000, Duration.ofMinutes(10), 0);

    private static final int PARTIAL_SOLUTIONS_PER_POINT = 500;

    public FrontLimits {
        if (points < 1 || time.isNegative() || time.isZero()) {
            throw new InputException("A front's limits on points and time must be positive.");
        }
        if (!(epsilon >= 0 && epsilon < 1)) {
            throw new InputException("Epsilon must be at least 0 and below 1, such as 0.01, but is " + epsilon + ".");
        }
    }

    /** Returns how many labels, states or nodes a search may make. */
    public long partialSolutions() {
        return (long) points * PARTIAL_SOLUTIONS_PER_POINT;
    }

    public Fields toFields() {
        return new Fields().put("points", points).put("time", time.toString()).put("epsilon", epsilon);
    }

    public static FrontLimits from(Fields fields) {
        return new FrontLimits(fields.integer("points"), Duration.parse(fields.text("time")), fields.number("epsilon"));
    }
}
