package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Hard fronts on Spark beside threads, for {@code -Dfronts} instances. The cluster is the one that the Spark module's
 * tests start, so the job runs as one of them.
 */
final class SparkSuite implements Suite {
    private static final int FRONTS = Integer.getInteger("fronts", 150);
    private static final Pattern SIDE =
            Pattern.compile("(\\d \\w+): ([\\d.]+) s to start .* then ([\\d.]+) s, with (\\d+) ms of CPU");

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        bench.run(List.of(
                "mvn",
                "-B",
                "-q",
                "-f",
                Bench.projectRoot().toString(),
                "-Dquick",
                "-pl",
                "spark",
                "-am",
                "verify",
                "-Dtest=FrontsBenchmark",
                "-Dinstances=" + FRONTS,
                "-Dseed=" + bench.seed()));
        List<MatchResult> sides =
                SIDE.matcher(Files.readString(bench.lastOutput())).results().toList();
        MatchResult threads = sides.get(0);
        for (MatchResult side : sides.subList(1, sides.size())) {
            String feature = "Fronts on Spark, " + side.group(1);
            String input = FRONTS + " knapsacks of 400 items";
            double start = number(side, 2);
            double work = number(side, 3);
            bench.report(feature, input, work, threads.group(1), number(threads, 3));
            bench.report(
                    feature,
                    "the same, with starting",
                    start + work,
                    threads.group(1),
                    number(threads, 2) + number(threads, 3));
            bench.report(feature, "the driver's CPU for each front", number(side, 4) / 1000 / FRONTS);
        }
    }

    private static double number(MatchResult side, int group) {
        return Double.parseDouble(side.group(group));
    }
}
