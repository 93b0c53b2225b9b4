package org.foresolve.loss;

import org.foresolve.support.Names;

/** How the decision that a layer puts out is judged. */
enum TaskLoss {
    /** How much more it truly costs than the target. */
    REGRET,
    /** Half its squared distance from the target. */
    SQUARED;

    double value(double[] decision, Target target) {
        double sum = 0;
        for (int variable = 0; variable < decision.length; variable++) {
            double excess = decision[variable] - target.decision()[variable];
            sum += excess * (this == REGRET ? target.costs()[variable] : excess / 2);
        }
        return sum;
    }

    /** Overwrites {@code slope} with the derivative in the decision. */
    void differentiate(double[] decision, Target target, double[] slope) {
        if (this == REGRET) {
            System.arraycopy(target.costs(), 0, slope, 0, slope.length);
        } else {
            Vectors.combine(1, decision, -1, target.decision(), slope);
        }
    }

    @Override
    public String toString() {
        return Names.of(this);
    }
}
