package org.foresolve.nonlinear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.foresolve.task.Norm;

/** A random problem with three variables, which is small enough for a grid over its decisions and its ball. */
record Trio(NonlinearProblem problem, double[] labels, double[] scale, double total) {
    static final List<String> NAMES = List.of("a", "b", "c");

    static Trio draw(String type, RandomGenerator random) {
        return switch (type) {
            case Newsvendor.TYPE ->
                new Trio(
                        new Newsvendor(NAMES, three(random, 0.5, 8), three(random, 0.5, 4)),
                        three(random, 3, 6),
                        three(random, 0.5, 2),
                        Double.NaN);
            case Portfolio.TYPE ->
                new Trio(
                        Portfolio.estimated(NAMES, rows(random, 5, -1), 4),
                        three(random, -1, 0),
                        three(random, 0, 1),
                        1);
            default ->
                new Trio(
                        new BudgetAllocation(NAMES, 10, three(random, 1, 3), rows(random, 3, 0)),
                        three(random, -0.3, -0.15),
                        three(random, 0.01, 0.1),
                        10);
        };
    }

    static double[] three(RandomGenerator random, double low, double high) {
        return random.doubles(3, low, high).toArray();
    }

    double[] solve(double[] predicted) {
        double[] decision = new double[3];
        problem.newSolver().minimize(predicted, decision);
        return decision;
    }

    /** Returns evenly spaced shares of the total, or orders around the demands. */
    List<double[]> decisions(int steps) {
        List<double[]> grid = new ArrayList<>();
        for (double[] point : cube(Double.isNaN(total) ? steps / 4 : steps, Double.isNaN(total))) {
            if (Double.isNaN(total)) {
                Arrays.setAll(point, i -> labels[i] + scale[i] * point[i]);
                grid.add(point);
            } else if (point[0] + point[1] <= 0) {
                double first = total * (point[0] + 1) / 2;
                double second = total * (point[1] + 1) / 2;
                grid.add(new double[] {first, second, total - first - second});
            }
        }
        return grid;
    }

    /** Returns the labels moved to a grid on the surface of the unit ball. */
    List<double[]> movedLabels(Norm norm) {
        List<double[]> moved = new ArrayList<>();
        for (double[] point : cube(24, true)) {
            double length = length(norm, point);
            if (length(Norm.LINF, point) == 1) {
                Arrays.setAll(point, i -> labels[i] + scale[i] * point[i] / length);
                moved.add(point);
            }
        }
        return moved;
    }

    static double length(Norm norm, double[] move) {
        return Arrays.stream(move)
                .map(Math::abs)
                .reduce(0, norm == Norm.L1 ? Double::sum : norm == Norm.L2 ? Math::hypot : Math::max);
    }

    private static List<double[]> cube(int steps, boolean solid) {
        List<double[]> points = new ArrayList<>();
        for (int i = 0; i <= steps; i++) {
            for (int j = 0; j <= steps; j++) {
                for (int k = 0; k <= (solid ? steps : 0); k++) {
                    points.add(new double[] {2.0 * i / steps - 1, 2.0 * j / steps - 1, 2.0 * k / steps - 1});
                }
            }
        }
        return points;
    }

    private static double[][] rows(RandomGenerator random, int count, double low) {
        return Stream.generate(() -> three(random, low, 1)).limit(count).toArray(double[][]::new);
    }
}
