package org.foresolve.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.foresolve.io.road.RoadNetwork;
import org.foresolve.io.road.Tntp;

/** Trips with their own origins and destinations on a real road network, whose times and costs follow the traffic. */
final class TripsSuite implements Suite {
    private static final int ZONES = 387;
    private static final int NEW_TRIPS = 100;

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path roads = Bench.shared("roads/chicago-sketch/ChicagoSketch_net.tntp");
        RoadNetwork network = Tntp.read(roads);
        SplittableRandom random = new SplittableRandom(bench.seed());
        Path folder = Files.createTempDirectory(bench.scratch(), "trips");
        Files.writeString(folder.resolve("problem.yaml"), """
                problem: {type: shortest-path, arcs: '%s', source: {column: origin}, target: {column: destination}}
                objectives: [{name: time, sense: min}, {name: fuel, sense: min}]
                data: {instance: trip, variable: arc}
                """.formatted(roads));
        for (int trips : new int[] {250, 1000}) {
            write(folder.resolve("history.csv"), network, trips, random);
            bench.report("`train` by `auto`", trips + " trips on Chicago Sketch", bench.run(Jobs.train(folder)));
        }
        Path later = write(folder.resolve("new.csv"), network, NEW_TRIPS, random);
        bench.report(
                "`decide`, hedged",
                NEW_TRIPS + " trips on Chicago Sketch",
                bench.run(Bench.foresolve("decide", folder.resolve("model"), later)));
    }

    private static Path write(Path file, RoadNetwork network, int trips, SplittableRandom random) throws IOException {
        List<String> arcs = network.graph().arcs();
        double[] minutes = requireNonNull(network.columns().get("free_flow_time"));
        double[] miles = requireNonNull(network.columns().get("length"));
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("trip,origin,destination,arc,traffic,time,fuel\n");
            for (int trip = 0; trip < trips; trip++) {
                int origin = random.nextInt(ZONES);
                int destination = (origin + random.nextInt(1, ZONES)) % ZONES;
                String prefix = trip + "," + (origin + 1) + "," + (destination + 1) + ",";
                for (int arc = 0; arc < arcs.size(); arc++) {
                    float traffic = random.nextFloat();
                    float time = (float) (minutes[arc] * (1 + traffic * traffic) * random.nextDouble(0.8, 1.2));
                    float fuel = (float) (miles[arc] * (1 + traffic / 4) * random.nextDouble(0.9, 1.1));
                    out.write(prefix + arcs.get(arc) + "," + traffic + "," + time + "," + fuel + "\n");
                }
            }
        }
        return file;
    }
}
