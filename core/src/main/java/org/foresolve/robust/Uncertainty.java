package org.foresolve.robust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.foresolve.pareto.Decision;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.support.Fields;
import org.foresolve.support.Names;
import org.foresolve.task.Norm;

/**
 * How far the labels may be wrong, with every radius and scale known.
 *
 * @param balls one per objective, each moved by an adversary of its own
 */
public record Uncertainty(List<Ball> balls) {
    public Uncertainty {
        balls = List.copyOf(balls);
    }

    public static Uncertainty of(Ball... balls) {
        return new Uncertainty(List.of(balls));
    }

    /** Restores what {@link #toFields()} stored. */
    public static Uncertainty from(Fields fields) {
        return new Uncertainty(fields.each(
                "balls",
                ball -> new Ball(
                        Names.choose("norm", ball.text("norm"), List.of(Norm.values())),
                        ball.number("radius"),
                        ball.doubles("scale"))));
    }

    public Game newGame(Problem problem) {
        return problem instanceof GameRules rules ? rules.newGame(balls.get(0)) : new LinearGame(problem, balls);
    }

    /** Returns whether the structure shows that the adversary costs every decision the same. */
    public boolean changesNothing(Problem problem) {
        for (Ball ball : balls) {
            if (!ball.isPoint() && !exposesAllAlike(problem, ball)) {
                return false;
            }
        }
        return true;
    }

    /** Returns this uncertainty with every radius multiplied. */
    public Uncertainty times(double factor) {
        List<Ball> resized = new ArrayList<>();
        for (Ball ball : balls) {
            resized.add(new Ball(ball.norm(), ball.radius() * factor, ball.scale()));
        }
        return new Uncertainty(resized);
    }

    public Fields toFields() {
        return new Fields()
                .putEach(
                        "balls",
                        balls,
                        ball -> new Fields()
                                .put("norm", ball.norm().toString())
                                .put("radius", ball.radius())
                                .put("scale", ball.scale()));
    }

    private static boolean exposesAllAlike(Problem problem, Ball ball) {
        if (problem instanceof GameRules rules) {
            return rules.exposesAllAlike(ball);
        }
        return problem.isBinary()
                && ball.isUniform()
                && (problem.hasFixedCardinality() || (ball.norm() == Norm.L1 && forbidsTakingNothing(problem)));
    }

    private static boolean forbidsTakingNothing(Problem problem) {
        double[] ones = new double[problem.size()];
        Arrays.fill(ones, 1);
        double[] smallest = new double[ones.length];
        try (Solver solver = problem.newSolver()) {
            solver.minimize(ones, smallest);
        }
        return Decision.of(smallest).size() > 0;
    }
}
