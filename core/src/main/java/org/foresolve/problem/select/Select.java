package org.foresolve.problem.select;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.problem.knapsack.KnapsackFrontSolver;
import org.foresolve.support.Bits;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Names;

/** Takes exactly {@code count} of the items. */
public final class Select implements Problem {
    private static final String COUNT = "count";

    private final List<String> items;
    private final int count;
    private final BitSet unavailable;

    public Select(List<String> items, int count) {
        this(Names.distinct("item", items), count, new BitSet());
    }

    private Select(List<String> items, int count, BitSet unavailable) {
        int available = items.size() - unavailable.cardinality();
        if (count < 0 || count > available) {
            throw new InputException("The count is " + count + ", but " + available + " of " + items.size()
                    + " items are available. Give a count from 0 to " + available + ".");
        }
        this.items = items;
        this.count = count;
        this.unavailable = unavailable;
    }

    /** Restores what {@link #toFields()} stored. */
    public static Select from(Fields fields) {
        return new Select(fields.texts("items"), fields.integer(COUNT)).without(Bits.of(fields.ints("unavailable")));
    }

    @Override
    public String type() {
        return "select";
    }

    @Override
    public List<String> variables() {
        return items;
    }

    public int count() {
        return count;
    }

    @Override
    public boolean hasFixedCardinality() {
        return true;
    }

    @Override
    public Solver newSolver() {
        return new Quickselect(available(), count);
    }

    @Override
    public FrontSolver newFrontSolver(FrontLimits limits) {
        return KnapsackFrontSolver.forCount(size(), available(), count, limits);
    }

    /** Takes the parameter {@code count}. */
    @Override
    public Select with(Map<String, String> parameters) {
        int changed = count;
        for (Map.Entry<String, String> parameter : parameters.entrySet()) {
            if (!parameter.getKey().equals(COUNT)) {
                throw Names.unknown("parameter", parameter.getKey(), List.of(COUNT));
            }
            changed = parseCount(parameter.getValue());
        }
        return new Select(items, changed, unavailable);
    }

    @Override
    public Select without(BitSet unavailable) {
        return new Select(items, count, Bits.union(unavailable, this.unavailable, size()));
    }

    @Override
    public Fields toFields() {
        return new Fields().put("items", items).put(COUNT, count).put("unavailable", Bits.toArray(unavailable));
    }

    private int[] available() {
        return Bits.toArray(Bits.complement(unavailable, items.size()));
    }

    private static int parseCount(String text) {
        try {
            return new BigDecimal(text.strip()).intValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new InputException("The count is '" + text + "'. Give a whole number, such as 12.", e);
        }
    }
}
