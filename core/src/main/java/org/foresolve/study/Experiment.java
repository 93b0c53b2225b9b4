package org.foresolve.study;

import java.util.List;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.foresolve.support.Resources;

/** The table of experiments that can be run again. */
public enum Experiment {
    PARETO_SPO("Table 1 of the ParetoSPO paper, and our further methods on its studies", ParetoSpoExperiment::run),
    ROBUST("the Stackelberg poster's methods on symmetric and asymmetric problems", RobustExperiment::run);

    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final Protocol protocol;

    @FunctionalInterface
    private interface Protocol {
        List<Finding> run(long firstSeed, int seeds, Resources resources);
    }

    Experiment(String summary, Protocol protocol) {
        this.summary = summary;
        this.protocol = protocol;
    }

    /** Runs it once for each of some consecutive seeds. */
    public List<Finding> run(long firstSeed, int seeds, Resources resources) {
        if (seeds < 1) {
            throw new InputException("The number of seeds must be at least 1, but is " + seeds + ".");
        }
        return protocol.run(firstSeed, seeds, resources);
    }

    public String summary() {
        return summary;
    }

    @Override
    public String toString() {
        return Names.of(this);
    }
}
