package org.foresolve.robust;

import org.foresolve.task.Norm;

/**
 * The exposures from {@code low} (included) to {@code high} (excluded), with a linear stand-in for the exposure of 0/1
 * decisions. The stand-in is too low only strictly inside the bracket.
 *
 * <p>Under l2 it is the secant of the square root. Under l1 it is the lower end, plus a penalty on each variable whose
 * scale is past the upper end. Under linf the exposure is linear already.
 */
record Bracket(Ball ball, double low, double high) {
    static Bracket whole(Ball ball) {
        return new Bracket(ball, 0, Double.POSITIVE_INFINITY);
    }

    Bracket below(double exposure) {
        return new Bracket(ball, low, exposure);
    }

    Bracket from(double exposure) {
        return new Bracket(ball, exposure, high);
    }

    boolean surrounds(double exposure) {
        return ball.norm() != Norm.LINF && low < exposure && exposure < high;
    }

    /** Returns the stand-in for a decision that takes no variable. */
    double intercept() {
        return ball.norm() == Norm.L2 ? low - low * low / (low + high) : low;
    }

    /** Returns what taking a variable adds to the stand-in. */
    double slope(int variable) {
        double scale = ball.scale()[variable];
        return switch (ball.norm()) {
            case L1 -> scale < high ? 0 : scale - low;
            case L2 -> scale * scale / (low + high);
            case LINF -> scale;
        };
    }

    /** Returns by how much the stand-in falls short of an exposure inside the bracket. */
    double shortfall(double exposure) {
        return exposure - intercept() - (ball.norm() == Norm.L2 ? exposure * exposure / (low + high) : 0);
    }
}
