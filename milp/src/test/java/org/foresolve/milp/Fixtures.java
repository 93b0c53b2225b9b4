package org.foresolve.milp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.foresolve.io.problem.ProblemDefinition;
import org.foresolve.io.problem.ProblemTypes;
import org.foresolve.io.problem.Section;
import org.foresolve.pareto.Dominance;
import org.foresolve.pareto.Front;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Problem;
import org.foresolve.problem.Solver;
import org.foresolve.task.Objective;

/** What the tests of this module share. */
public final class Fixtures {
    private Fixtures() {}

    public static Path write(Path file, String text) {
        try {
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the keys of a {@code problem} section, written on one line. */
    public static ProblemDefinition define(Path folder, String keys, Objective... objectives) {
        Section section = Section.read(write(folder.resolve("problem.yaml"), "problem: {" + keys + "}"))
                .section("problem");
        return ProblemTypes.named(section.text("type")).read(section, List.of(objectives));
    }

    public static Problem restored(Problem problem) {
        return ProblemTypes.restore(problem.type(), problem.toFields());
    }

    public static Front front(Problem problem, double[]... costs) {
        return front(problem, FrontLimits.DEFAULT, costs);
    }

    public static Front front(Problem problem, FrontLimits limits, double[]... costs) {
        try (FrontSolver solver = problem.newFrontSolver(limits)) {
            return solver.front(costs);
        }
    }

    public static double[] solve(Problem problem, double... costs) {
        double[] decision = new double[costs.length];
        try (Solver solver = problem.newSolver()) {
            solver.minimize(costs, decision);
        }
        return decision;
    }

    public static void assertSamePoints(Front found, Front expected) {
        assertThat(found.size()).isEqualTo(expected.size());
        for (double[] point : expected.points()) {
            assertThat(Arrays.asList(found.points()))
                    .anyMatch(other -> IntStream.range(0, point.length)
                            .allMatch(k -> Math.abs(other[k] - point[k]) <= 1e-9 * Math.abs(point[k]) + 1e-12));
        }
    }

    public static void assertCovers(Front found, Front whole, double epsilon) {
        assertThat(found.exact()).isFalse();
        for (double[] point : whole.points()) {
            double[] allowed = Arrays.stream(point)
                    .map(z -> z + epsilon * Math.abs(z) + 1e-9)
                    .toArray();
            assertThat(Arrays.asList(found.points())).anyMatch(other -> Dominance.covers(other, allowed));
        }
    }

    /** Returns what the library logs while it runs a job. */
    public static List<String> warnings(Runnable job) {
        List<String> messages = new ArrayList<>();
        Logger logger = Logger.getLogger("org.foresolve");
        logger.setFilter(record -> !messages.add(record.getLevel() + " " + record.getMessage()));
        try {
            job.run();
        } finally {
            logger.setFilter(null);
        }
        return messages;
    }
}
