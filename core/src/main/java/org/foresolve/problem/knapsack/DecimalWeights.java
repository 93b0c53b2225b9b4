package org.foresolve.problem.knapsack;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;

/**
 * One constraint's weights as whole numbers of a common unit, so that loads add up without rounding. Only digits past
 * the 18th of their total are dropped, which is finer than a {@code double} can state that total.
 */
final class DecimalWeights {
    private static final int MOST_DIGITS = 18;

    final double[] given;
    final long[] units;

    private final BigDecimal total;
    private final BigDecimal unit;
    private final boolean exact;

    DecimalWeights(double[] weights) {
        given = weights.clone();
        BigDecimal[] decimals = new BigDecimal[weights.length];
        BigDecimal sum = BigDecimal.ZERO;
        for (int item = 0; item < weights.length; item++) {
            decimals[item] = BigDecimal.valueOf(weights[item]);
            sum = sum.add(decimals[item]);
        }
        total = sum;
        BigDecimal divisor = commonDivisor(decimals, sum.scale());
        exact = sum.compareTo(divisor.scaleByPowerOfTen(MOST_DIGITS)) <= 0;
        unit = exact ? divisor : BigDecimal.ONE.scaleByPowerOfTen(sum.precision() - sum.scale() - MOST_DIGITS);
        units = new long[weights.length];
        for (int item = 0; item < units.length; item++) {
            units[item] = inUnits(decimals[item]);
        }
    }

    /** Returns weights that lose no digits to the items above this capacity, which then weigh nothing. */
    DecimalWeights upTo(double capacity) {
        if (exact) {
            return this;
        }
        double[] fitting = new double[given.length];
        for (int item = 0; item < fitting.length; item++) {
            fitting[item] = given[item] <= capacity ? given[item] : 0;
        }
        return Arrays.equals(fitting, given) ? this : new DecimalWeights(fitting);
    }

    long room(double capacity) {
        return inUnits(BigDecimal.valueOf(capacity).min(total));
    }

    private long inUnits(BigDecimal amount) {
        return amount.divide(unit, 0, RoundingMode.FLOOR).longValueExact();
    }

    private static BigDecimal commonDivisor(BigDecimal[] amounts, int scale) {
        BigInteger divisor = BigInteger.ZERO;
        for (BigDecimal amount : amounts) {
            divisor = divisor.gcd(amount.setScale(scale).unscaledValue());
        }
        return divisor.signum() == 0 ? BigDecimal.ONE : new BigDecimal(divisor, scale);
    }
}
