package org.foresolve.problem.knapsack;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.support.Bits;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;
import org.jspecify.annotations.Nullable;

/**
 * Takes any items whose weights stay within every constraint's capacity.
 *
 * <p>Weights and capacities count as the decimals that they print as, so 0.1 and 0.2 fit in 0.3.
 */
public final class Knapsack implements Problem {
    private final List<String> items;
    private final List<String> constraints;
    private final DecimalWeights[] weights;
    private final double[] capacities;
    private final BitSet unavailable;
    private @Nullable Packing packing;

    /** Takes {@code weights[constraint][item]} and one capacity per constraint, none of them negative. */
    public Knapsack(List<String> items, List<String> constraints, double[][] weights, double[] capacities) {
        this.items = Names.distinct("item", items);
        this.constraints = Names.distinct("constraint", constraints);
        if (weights.length != constraints.size() || capacities.length != constraints.size()) {
            throw new InputException("A knapsack needs a row of weights and a capacity for each constraint, but has "
                    + constraints.size() + " constraints, " + weights.length + " rows and " + capacities.length
                    + " capacities.");
        }
        this.weights = new DecimalWeights[weights.length];
        for (int constraint = 0; constraint < weights.length; constraint++) {
            checkWeights(constraints.get(constraint), items, weights[constraint]);
            checkCapacity(constraints.get(constraint), capacities[constraint]);
            this.weights[constraint] = new DecimalWeights(weights[constraint]);
        }
        this.capacities = capacities.clone();
        this.unavailable = new BitSet();
    }

    private Knapsack(Knapsack original, double[] capacities, BitSet unavailable) {
        this.items = original.items;
        this.constraints = original.constraints;
        this.weights = original.weights;
        this.capacities = capacities;
        this.unavailable = unavailable;
    }

    /** Restores what {@link #toFields()} stored. */
    public static Knapsack from(Fields fields) {
        return new Knapsack(
                        fields.texts("items"),
                        fields.texts("constraints"),
                        fields.rows("weights"),
                        fields.doubles("capacities"))
                .without(Bits.of(fields.ints("unavailable")));
    }

    @Override
    public String type() {
        return "knapsack";
    }

    @Override
    public List<String> variables() {
        return items;
    }

    public List<String> constraints() {
        return constraints;
    }

    /** Returns a copy of the weights, as {@code [constraint][item]}. */
    public double[][] weights() {
        double[][] copy = new double[weights.length][];
        for (int constraint = 0; constraint < copy.length; constraint++) {
            copy[constraint] = weights[constraint].given.clone();
        }
        return copy;
    }

    public double[] capacities() {
        return capacities.clone();
    }

    @Override
    public Solver newSolver() {
        Packing packing = packing();
        return packing.ladders.length > 0 ? new BitSolver(packing) : new CoreSolver(packing);
    }

    @Override
    public FrontSolver newFrontSolver(FrontLimits limits) {
        return new KnapsackFrontSolver(packing(), limits, false);
    }

    /** Takes new capacities, by the names of their constraints. */
    @Override
    public Knapsack with(Map<String, String> parameters) {
        double[] changed = capacities.clone();
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            int constraint = constraints.indexOf(parameter.getKey());
            if (constraint < 0) {
                throw Names.unknown("capacity", parameter.getKey(), constraints);
            }
            changed[constraint] = parseCapacity(parameter.getKey(), parameter.getValue());
        }
        return new Knapsack(this, changed, unavailable);
    }

    @Override
    public Knapsack without(BitSet unavailable) {
        return new Knapsack(this, capacities, Bits.union(unavailable, this.unavailable, size()));
    }

    @Override
    public Fields toFields() {
        return new Fields()
                .put("items", items)
                .put("constraints", constraints)
                .putRows("weights", weights())
                .put("capacities", capacities())
                .put("unavailable", Bits.toArray(unavailable));
    }

    private Packing packing() {
        // Threads may race here: each then makes an equal, immutable object.
        Packing known = packing;
        if (known == null) {
            known = pack();
            packing = known;
        }
        return known;
    }

    private Packing pack() {
        BitSet usable = Bits.complement(unavailable, items.size());
        long[][] units = new long[weights.length][];
        long[] rooms = new long[weights.length];
        for (int constraint = 0; constraint < weights.length; constraint++) {
            for (int item = 0; item < items.size(); item++) {
                if (weights[constraint].given[item] > capacities[constraint]) {
                    usable.clear(item);
                }
            }
            DecimalWeights fitting = weights[constraint].upTo(capacities[constraint]);
            units[constraint] = fitting.units;
            rooms[constraint] = fitting.room(capacities[constraint]);
        }
        return new Packing(Bits.toArray(usable), units, rooms);
    }

    private static void checkWeights(String constraint, List<String> items, double[] weights) {
        if (weights.length != items.size()) {
            throw new InputException("The constraint '" + constraint + "' has " + weights.length + " weights for "
                    + items.size() + " items. Give one weight per item.");
        }
        for (int item = 0; item < weights.length; item++) {
            if (!isAmount(weights[item])) {
                throw new InputException("The item '" + items.get(item) + "' has " + weights[item] + " for '"
                        + constraint + "'. Give a finite weight of 0 or more, or state the problem as a milp.");
            }
        }
    }

    private static double parseCapacity(String constraint, String text) {
        double capacity;
        try {
            capacity = new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new InputException(badCapacity(constraint, "'" + text + "'"), e);
        }
        checkCapacity(constraint, capacity);
        return capacity;
    }

    private static void checkCapacity(String constraint, double capacity) {
        if (!isAmount(capacity)) {
            throw new InputException(badCapacity(constraint, Double.toString(capacity)));
        }
    }

    private static String badCapacity(String constraint, String found) {
        return "The capacity '" + constraint + "' is " + found + ". Give a finite number of 0 or more.";
    }

    private static boolean isAmount(double number) {
        return number >= 0 && Double.isFinite(number);
    }
}
