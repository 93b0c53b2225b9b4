package org.foresolve.study;

import java.util.function.Function;
import org.foresolve.support.Names;

/** The table of synthetic studies. */
public enum Study {
    GRID("routes across a 5x5 grid, as in the ParetoSPO paper", PaperStudies::grid),
    KNAPSACK("32 items under two capacities, as in the ParetoSPO paper", PaperStudies::knapsack),
    DEPOT("a depot charges its vans for 8 hours a day, by price and CO2", Depot::sample),
    VOLATILE_GRID("the grid against an adversary, with three arcs in ten volatile", RobustStudies::volatileGrid),
    NEWSVENDOR("orders of 10 products, for which a shortage costs more than a surplus", RobustStudies::newsvendor),
    SYMMETRIC_NEWSVENDOR("the same with equal costs on both sides", RobustStudies::symmetricNewsvendor),
    PORTFOLIO("shares of 12 assets, by return and variance", RobustStudies::portfolio),
    BUDGET_ALLOCATION("spending on 8 channels whose audiences overlap", RobustStudies::budgetAllocation);

    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final Function<Knobs, Sample> generator;

    Study(String summary, Function<Knobs, Sample> generator) {
        this.summary = summary;
        this.generator = generator;
    }

    public Sample generate(Knobs knobs) {
        return generator.apply(knobs);
    }

    public String summary() {
        return summary;
    }

    @Override
    public String toString() {
        return Names.of(this);
    }
}
