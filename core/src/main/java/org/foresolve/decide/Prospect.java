package org.foresolve.decide;

import java.util.Arrays;
import org.foresolve.pareto.Decision;

/**
 * What a decision may come to.
 *
 * @param decision the decision
 * @param expected its expected cost in each objective
 * @param excesses {@code [objective][scenario]}: by how much it passes that
 */
record Prospect(Decision decision, double[] expected, float[][] excesses) implements Comparable<Prospect> {
    double cost(int objective, int scenario) {
        return expected[objective] + excesses[objective][scenario];
    }

    /** Orders along the trade-off, from the best in the first objective. */
    @Override
    public int compareTo(Prospect other) {
        int byCosts = Arrays.compare(expected, other.expected);
        return byCosts != 0 ? byCosts : decision.compareTo(other.decision);
    }
}
