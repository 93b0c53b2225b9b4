package org.foresolve.robust;

import java.util.random.RandomGenerator;
import org.foresolve.pareto.Decision;
import org.foresolve.task.Norm;
import org.foresolve.task.Robustness;

/**
 * The moves that the adversary may make in one objective: {@code scale * u}, variable by variable, for any {@code u}
 * within the radius.
 *
 * @param norm how {@code u} is measured
 * @param radius how long {@code u} may be
 * @param scale one per variable; not to be changed
 */
public record Ball(Norm norm, double radius, double[] scale) {
    public Ball {
        Robustness.requireNonNegative("radius", radius);
        Robustness.requireNonNegative("scale", scale);
    }

    /** Returns the decision's exposure: what each unit of radius can add to its linear cost. */
    public double dualNorm(Decision decision) {
        double total = 0;
        for (int entry = 0; entry < decision.size(); entry++) {
            total = accumulate(total, scale[decision.variable(entry)] * decision.value(entry));
        }
        return norm == Norm.L2 ? Math.sqrt(total) : total;
    }

    /** Returns the same for one slope per variable. */
    public double dualNorm(double[] slopes) {
        double total = 0;
        for (int variable = 0; variable < scale.length; variable++) {
            total = accumulate(total, scale[variable] * slopes[variable]);
        }
        return norm == Norm.L2 ? Math.sqrt(total) : total;
    }

    /** Moves the labels so that their product with the slopes rises most. The output is an array of its own. */
    public void push(double[] labels, double[] slopes, double[] movedOut) {
        System.arraycopy(labels, 0, movedOut, 0, scale.length);
        double exposure = dualNorm(slopes);
        if (exposure == 0) {
            return;
        }
        if (norm == Norm.L2) {
            double step = radius / exposure;
            for (int variable = 0; variable < scale.length; variable++) {
                movedOut[variable] += step * scale[variable] * scale[variable] * slopes[variable];
            }
            return;
        }
        for (int variable = 0; variable < scale.length; variable++) {
            if (norm == Norm.LINF || Math.abs(scale[variable] * slopes[variable]) == exposure) {
                movedOut[variable] += radius * scale[variable] * Math.signum(slopes[variable]);
                if (norm == Norm.L1) {
                    return;
                }
            }
        }
    }

    /** Overwrites the array with a move that is uniformly random on the ball's surface. */
    public void draw(RandomGenerator random, double[] moveOut) {
        double length = 0;
        for (int variable = 0; variable < scale.length; variable++) {
            double unit = switch (norm) {
                case L1 -> random.nextBoolean() ? random.nextExponential() : -random.nextExponential();
                case L2 -> random.nextGaussian();
                case LINF -> random.nextDouble(-1, 1);
            };
            length = switch (norm) {
                case L1 -> length + Math.abs(unit);
                case L2 -> length + unit * unit;
                case LINF -> Math.max(length, Math.abs(unit));
            };
            moveOut[variable] = unit;
        }
        double stretch = radius / (norm == Norm.L2 ? Math.sqrt(length) : length);
        for (int variable = 0; variable < scale.length; variable++) {
            moveOut[variable] *= stretch * scale[variable];
        }
    }

    /** Returns whether the ball holds no move at all. */
    public boolean isPoint() {
        return radius == 0 || (isUniform() && (scale.length == 0 || scale[0] == 0));
    }

    /** Returns whether all variables have the same scale. */
    public boolean isUniform() {
        for (double each : scale) {
            if (each != scale[0]) {
                return false;
            }
        }
        return true;
    }

    private double accumulate(double total, double term) {
        if (norm == Norm.L2) {
            return total + term * term;
        }
        return norm == Norm.L1 ? Math.max(total, Math.abs(term)) : total + Math.abs(term);
    }
}
