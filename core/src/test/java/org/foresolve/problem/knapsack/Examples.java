package org.foresolve.problem.knapsack;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.Solver;

/** Makes problems and answers for the tests of this package. */
final class Examples {
    private Examples() {}

    static Knapsack knapsack(double[][] weights, double... capacities) {
        return new Knapsack(names(weights[0].length), names(weights.length), weights, capacities);
    }

    static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(index -> "n" + index).toList();
    }

    static double[][] table(int rows, int columns, IntToDoubleFunction cell) {
        return Stream.generate(
                        () -> IntStream.range(0, columns).mapToDouble(cell).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    static Decision solve(Solver solver, double... costs) {
        double[] decision = new double[costs.length];
        Arrays.fill(decision, 1);
        solver.minimize(costs, decision);
        return Decision.of(decision);
    }

    static FrontLimits withEpsilon(double epsilon) {
        return new FrontLimits(FrontLimits.DEFAULT.points(), FrontLimits.DEFAULT.time(), epsilon);
    }
}
