package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.foresolve.io.road.RoadNetwork;
import org.foresolve.io.road.Tntp;
import org.foresolve.problem.FrontLimits;
import org.foresolve.problem.FrontSolver;
import org.foresolve.problem.Solver;
import org.foresolve.problem.path.Graph;
import org.foresolve.problem.path.ShortestPath;

/** Shortest paths and their fronts. The peer {@code boa} is the program of that name in jorgebaier/BOAstar. */
final class PathSuite implements Suite {
    private static final int BATCH = 32;
    private static final int ROWS = 40 * BATCH;
    private static final int TRIPS = 1000;
    private static final int LARGEST_COST = 10;

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        SplittableRandom random = new SplittableRandom(bench.seed());
        oneWayGrid(bench, random, 5);
        oneWayGrid(bench, random, 30);
        front(bench, random, 200, 2, 0);
        front(bench, random, 200, 2, 0.01);
        front(bench, random, 30, 3, 0);
        front(bench, random, 30, 3, 0.05);
        if (Files.isDirectory(Bench.shared("roads"))) {
            trips(bench, random, "Chicago Sketch", "chicago-sketch/ChicagoSketch");
            trips(bench, random, "Chicago Regional", "chicago-regional/ChicagoRegional");
        }
        command(bench, random, 100);
        command(bench, random, 200);
    }

    private static void oneWayGrid(Bench bench, SplittableRandom random, int side) {
        ShortestPath grid = grid(side, false);
        String input = "one-way " + side + "×" + side + " grid";
        double[][] costs = new double[ROWS][];
        Arrays.setAll(costs, row -> random.doubles(grid.size()).toArray());
        double[][] decisions = new double[ROWS][grid.size()];
        Solver solver = grid.newSolver();
        double solving = bench.warm(() -> {
            for (int row = 0; row < ROWS; row += BATCH) {
                solver.minimizeAll(costs, decisions, row, row + BATCH);
            }
            return decisions;
        });
        bench.report("Shortest path, in batches", input, solving / ROWS);

        FrontSolver fronts = grid.newFrontSolver(FrontLimits.DEFAULT);
        double searching = bench.warm(() -> IntStream.range(0, BATCH)
                .map(row -> fronts.front(new double[][] {costs[row], costs[row + BATCH]})
                        .size())
                .sum());
        bench.report("Path front, 2 objectives", input, searching / BATCH);
    }

    private static void front(Bench bench, SplittableRandom random, int side, int objectives, double epsilon) {
        ShortestPath grid = grid(side, true);
        double[][] costs = wholeCosts(grid, objectives, random);
        FrontSolver solver =
                grid.newFrontSolver(new FrontLimits(FrontLimits.DEFAULT.points(), FrontLimits.DEFAULT.time(), epsilon));
        bench.report(
                "Path front, " + objectives + " objectives" + (epsilon > 0 ? ", epsilon " + epsilon : ""),
                describe(side, solver.front(costs).size()),
                bench.once(() -> solver.front(costs)));
    }

    /** Times trips between random nodes, each with a problem and a solver of its own. */
    private static void trips(Bench bench, SplittableRandom random, String input, String name) {
        Path file = Bench.shared("roads/" + name + "_net.tntp");
        bench.report("Read TNTP", input, bench.warm(() -> Tntp.read(file)));
        RoadNetwork network = Tntp.read(file);
        double[][] costs = {network.columns().get("length"), network.columns().get("free_flow_time")};
        double[] decision = new double[costs[0].length];
        // These networks number their zones first, and have more than this many.
        int zones = 380;
        Supplier<ShortestPath> draw = () -> new ShortestPath(
                network.graph(),
                Integer.toString(1 + random.nextInt(zones)),
                Integer.toString(1 + random.nextInt(zones)));
        bench.report("New trip", input, bench.warm(draw));
        List<ShortestPath> trips = Stream.generate(draw).limit(TRIPS).toList();
        Supplier<ShortestPath> any = () -> trips.get(random.nextInt(TRIPS));
        bench.report("Shortest path, new solver", input, bench.warm(() -> {
            any.get().newSolver().minimize(costs[1], decision);
            return decision;
        }));
        bench.report(
                "Path front, new solver",
                input,
                bench.warm(() -> any.get().newFrontSolver(FrontLimits.DEFAULT).front(costs)));
    }

    private static void command(Bench bench, SplittableRandom random, int side)
            throws IOException, InterruptedException {
        ShortestPath grid = grid(side, true);
        double[][] costs = wholeCosts(grid, 2, random);
        int points = grid.newFrontSolver(FrontLimits.DEFAULT).front(costs).size();
        write(bench.scratch().resolve("time.gr"), "p sp ", "a ", grid.graph(), costs[0]);
        write(bench.scratch().resolve("toll.gr"), "p sp ", "a ", grid.graph(), costs[1]);
        Path problem = Files.writeString(bench.scratch().resolve("grid.yaml"), """
                problem: {type: shortest-path, arcs: {time: time.gr, toll: toll.gr}, source: 1, target: %s}
                objectives: [{name: time}, {name: toll}]
                """.formatted(grid.target()));
        List<List<String>> commands =
                new ArrayList<>(List.of(Bench.foresolve("front", problem, "--format", "jsonl", "--no-cache")));
        Optional<String> peer = Bench.peer("boa");
        if (peer.isEmpty()) {
            bench.report(
                    "`front`", describe(side, points), bench.processes(commands).get(0));
            return;
        }
        Path peerFile = write(bench.scratch().resolve("grid.txt"), "", "", grid.graph(), costs);
        commands.add(List.of(peer.get(), peerFile.toString(), grid.source(), grid.target()));
        List<Bench.Usage> usages = bench.processes(commands);
        String peerAnswer = Files.readString(bench.lastOutput());
        if (!peerAnswer.startsWith(grid.source() + ";" + grid.target() + ";" + points + ";")) {
            throw new IllegalStateException("The front has " + points + " points, but BOA* prints " + peerAnswer);
        }
        bench.report(
                "`front`",
                describe(side, points),
                usages.get(0),
                "BOA*",
                usages.get(1).seconds());
    }

    private static Path write(Path file, String headerMark, String arcMark, Graph graph, double[]... costs)
            throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add(headerMark + graph.nodes().size() + " " + graph.arcs().size());
        for (int arc = 0; arc < graph.arcs().size(); arc++) {
            StringBuilder line = new StringBuilder(arcMark + (graph.tail(arc) + 1) + " " + (graph.head(arc) + 1));
            for (double[] column : costs) {
                line.append(' ').append((int) column[arc]);
            }
            lines.add(line.toString());
        }
        return Files.write(file, lines);
    }

    /** Returns the trip from corner to corner. */
    private static ShortestPath grid(int side, boolean twoWay) {
        IntStream.Builder from = IntStream.builder();
        IntStream.Builder to = IntStream.builder();
        for (int node = 0; node < side * side; node++) {
            for (int next : new int[] {node % side < side - 1 ? node + 1 : -1, node + side}) {
                if (next >= 0 && next < side * side) {
                    from.add(node + 1);
                    to.add(next + 1);
                    if (twoWay) {
                        from.add(next + 1);
                        to.add(node + 1);
                    }
                }
            }
        }
        Graph graph = Graph.numbered(from.build().toArray(), to.build().toArray());
        return new ShortestPath(graph, "1", Integer.toString(side * side));
    }

    private static double[][] wholeCosts(ShortestPath problem, int objectives, SplittableRandom random) {
        return Stream.generate(() -> random.ints(problem.size(), 1, LARGEST_COST + 1)
                        .asDoubleStream()
                        .toArray())
                .limit(objectives)
                .toArray(double[][]::new);
    }

    private static String describe(int side, int points) {
        return "two-way " + side + "×" + side + " grid, " + points + " points";
    }
}
