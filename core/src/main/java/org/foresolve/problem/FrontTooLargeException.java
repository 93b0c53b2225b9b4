package org.foresolve.problem;

import org.foresolve.support.InputException;

/** A front's search passed one of its {@link FrontLimits}. */
public final class FrontTooLargeException extends InputException {
    private static final long serialVersionUID = 1L;

    FrontTooLargeException(String excess) {
        super("The Pareto front " + excess + ". Use --epsilon 0.01 (or more) for a front within that factor of the"
                + " exact one, or raise --max-points or --max-seconds.");
    }
}
