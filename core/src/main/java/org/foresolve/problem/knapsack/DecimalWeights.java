package org.foresolve.problem.knapsack;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.foresolve.pareto.Decision;

/** One constraint's weights as whole numbers of a common unit, so that loads add up without rounding. */
final class DecimalWeights {
    private static final int MOST_DIGITS = 18;
    private static final BigDecimal MOST_UNITS = BigDecimal.ONE.movePointRight(MOST_DIGITS);

    private final BigDecimal[] decimals;
    // Every weight is a multiple of this.
    private final BigDecimal unit;
    private final BigDecimal total;
    // Cut off just above the largest capacity.
    private final long[] units;

    DecimalWeights(double[] weights) {
        decimals = new BigDecimal[weights.length];
        BigDecimal sum = BigDecimal.ZERO;
        for (int item = 0; item < weights.length; item++) {
            decimals[item] = BigDecimal.valueOf(weights[item]);
            sum = sum.add(decimals[item]);
        }
        total = sum;
        unit = commonDivisor(decimals, sum.scale());
        units = multiples(unit, RoundingMode.UNNECESSARY);
    }

    /** Weights and a capacity in one unit. */
    record Units(long[] weights, long capacity) {}

    /** Returns whether a {@code long} can count this capacity in the weights' own unit. */
    boolean isExactFor(double capacity) {
        return BigDecimal.valueOf(capacity).min(total).compareTo(unit.multiply(MOST_UNITS)) <= 0;
    }

    /** Returns the constraint in whole numbers. Unless it {@link #isExactFor is exact}, the weights are rounded. */
    Units inUnits(double capacity, RoundingMode rounding) {
        BigDecimal room = BigDecimal.valueOf(capacity).min(total);
        if (isExactFor(capacity)) {
            return new Units(units, multiple(room, unit, RoundingMode.FLOOR));
        }
        BigDecimal coarse = BigDecimal.ONE.scaleByPowerOfTen(room.precision() - room.scale() - MOST_DIGITS);
        return new Units(multiples(coarse, rounding), multiple(room, coarse, RoundingMode.FLOOR));
    }

    boolean fits(Decision decision, double capacity) {
        BigDecimal load = BigDecimal.ZERO;
        for (int entry = 0; entry < decision.size(); entry++) {
            load = load.add(decimals[decision.variable(entry)]);
        }
        return load.compareTo(BigDecimal.valueOf(capacity)) <= 0;
    }

    double[] toDoubles() {
        double[] weights = new double[decimals.length];
        for (int item = 0; item < weights.length; item++) {
            weights[item] = decimals[item].doubleValue();
        }
        return weights;
    }

    private long[] multiples(BigDecimal step, RoundingMode rounding) {
        long[] multiples = new long[decimals.length];
        for (int item = 0; item < multiples.length; item++) {
            multiples[item] = multiple(decimals[item], step, rounding);
        }
        return multiples;
    }

    private static long multiple(BigDecimal amount, BigDecimal step, RoundingMode rounding) {
        BigDecimal multiple = amount.divide(step, 0, rounding);
        return multiple.compareTo(MOST_UNITS) > 0 ? MOST_UNITS.longValue() + 1 : multiple.longValue();
    }

    private static BigDecimal commonDivisor(BigDecimal[] amounts, int scale) {
        BigInteger divisor = BigInteger.ZERO;
        for (BigDecimal amount : amounts) {
            divisor = divisor.gcd(amount.setScale(scale).unscaledValue());
        }
        return divisor.signum() == 0 ? BigDecimal.ONE : new BigDecimal(divisor, scale);
    }
}
