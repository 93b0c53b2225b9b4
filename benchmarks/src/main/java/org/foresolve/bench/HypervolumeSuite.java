package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.foresolve.pareto.Dominance;
import org.foresolve.pareto.Hypervolume;
import org.foresolve.support.Names;

/** Hypervolume beside moocore's {@code hv} program ({@code -Dpeer.hv}), and the filter for non-dominated points. */
final class HypervolumeSuite implements Suite {
    private static final int[] SIZES_BY_DIMENSION = {0, 0, 100_000, 100_000, 5_000, 1_000, 300};
    private static final int PEER_REPEATS = 5;
    private static final double REFERENCE = 1.1;

    private enum Shape {
        SPHERE,
        CONVEX,
        PLANE,
        TIED,
        CUBE;

        double[] draw(Random random, int dimension) {
            double[] point = new double[dimension];
            Arrays.setAll(point, axis -> this == PLANE ? random.nextExponential() : Math.abs(random.nextGaussian()));
            double sum = Arrays.stream(point).sum();
            double length = Math.sqrt(Arrays.stream(point).map(x -> x * x).sum());
            Arrays.setAll(point, axis -> switch (this) {
                case SPHERE -> point[axis] / length;
                case CONVEX -> 1 - point[axis] / length;
                case PLANE -> point[axis] / sum;
                case TIED -> Math.rint(20 * point[axis] / length) / 20;
                case CUBE -> random.nextDouble();
            });
            return point;
        }
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        for (int dimension = 2; dimension < SIZES_BY_DIMENSION.length; dimension++) {
            if (dimension <= 4) {
                hypervolume(bench, Shape.SPHERE, 5, dimension);
                hypervolume(bench, Shape.SPHERE, 50, dimension);
            }
            for (Shape shape : Shape.values()) {
                hypervolume(bench, shape, SIZES_BY_DIMENSION[dimension], dimension);
            }
        }
        for (int dimension : new int[] {2, 3, 4, 8}) {
            for (int count : new int[] {20, 100_000}) {
                double[][] points = draw(bench, Shape.SPHERE, count, dimension);
                double seconds = bench.warm(() -> Dominance.nonDominated(points));
                bench.report("Non-dominated points", describe(Shape.SPHERE, count, dimension), seconds);
            }
        }
    }

    private static void hypervolume(Bench bench, Shape shape, int count, int dimension)
            throws IOException, InterruptedException {
        double[][] points = draw(bench, shape, count, dimension);
        double[] reference = new double[dimension];
        Arrays.fill(reference, REFERENCE);
        double seconds = bench.warm(() -> Hypervolume.of(points, reference));
        String input = describe(shape, count, dimension);
        Optional<String> peer = Bench.peer("hv");
        // The peer's clock is too coarse for small sets.
        if (peer.isEmpty() || count < SIZES_BY_DIMENSION[dimension]) {
            bench.report("Hypervolume", input, seconds);
        } else {
            double peerSeconds = timePeer(bench, peer.get(), points, reference);
            bench.report("Hypervolume", input, seconds, "moocore", peerSeconds);
        }
    }

    /** Returns the mean time that the peer reports for the calculation alone, after checking its answer. */
    private static double timePeer(Bench bench, String peer, double[][] points, double[] reference)
            throws IOException, InterruptedException {
        String set = Stream.of(points).map(HypervolumeSuite::line).collect(Collectors.joining("\n", "", "\n\n"));
        Path file = Files.writeString(bench.scratch().resolve("points.txt"), set.repeat(PEER_REPEATS));
        bench.run(List.of(peer, "--verbose", "--reference", line(reference), file.toString()));
        double ours = Hypervolume.of(points, reference);
        double seconds = 0;
        for (String line : Files.readAllLines(bench.lastOutput())) {
            if (line.startsWith("# Time: ")) {
                seconds += Double.parseDouble(line.split(" ", -1)[2]);
            } else if (!line.startsWith("#") && Math.abs(Double.parseDouble(line) / ours - 1) > 1e-9) {
                throw new IllegalStateException("The hypervolume is " + ours + " here, but " + line + " by the peer.");
            }
        }
        return seconds / PEER_REPEATS;
    }

    private static double[][] draw(Bench bench, Shape shape, int count, int dimension) {
        Random random = new Random(bench.seed());
        double[][] points = new double[count][];
        Arrays.setAll(points, i -> shape.draw(random, dimension));
        return points;
    }

    private static String line(double[] point) {
        return Arrays.stream(point).mapToObj(Double::toString).collect(Collectors.joining(" "));
    }

    private static String describe(Shape shape, int count, int dimension) {
        return count + " points, " + dimension + " objectives, " + Names.of(shape);
    }
}
