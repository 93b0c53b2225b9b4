package org.foresolve.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.foresolve.io.file.FolderStore;
import org.foresolve.problem.FrontLimits;
import org.foresolve.support.Resources;

/** The options on how a command runs and where it writes. */
public final class RunFlags {
    public static final Flag<Path> OUTPUT = Flag.output("FILE", "Write the result to this file, whole or not at all.");
    public static final Flag<Path> REPORT = Flag.option(
            "--report", "FILE.html", Path.class, "Also write one page to explore the result, which works offline.");
    public static final Flag<String> ROWS_FORMAT = Flag.option(
            "--format", "FORMAT", String.class, "table, csv or jsonl. Default: table on a terminal, else csv.");
    public static final Flag<String> SCORES_FORMAT =
            Flag.option("--format", "FORMAT", String.class, "table (default), csv or json.");
    public static final Flag<Long> SEED =
            Flag.option("--seed", "N", Long.class, "One seed gives one result. Default: 1.");
    public static final Flag<Boolean> QUIET = Flag.toggle("--quiet", "Say nothing but what bears on the result.");

    static final List<Flag<Path>> FILES_WRITTEN = List.of(OUTPUT, REPORT);

    private static final Flag<Integer> THREADS =
            Flag.option("--threads", "N", Integer.class, "Default: one for each core.");
    private static final Flag<Double> EPSILON = Flag.option(
            "--epsilon", "E", Double.class, "Settle for fronts within a factor 1+E of the exact ones, such as 0.01.");
    private static final Flag<Integer> MAX_POINTS =
            Flag.option("--max-points", "N", Integer.class, "Refuse a front with more points. Default: 100000.");
    private static final Flag<Double> MAX_SECONDS =
            Flag.option("--max-seconds", "S", Double.class, "Refuse a front that takes longer. Default: 600.");
    private static final Flag<Path> CACHE = Flag.option(
            "--cache", "FOLDER", Path.class, "Where slow fronts are kept. Default: foresolve in your cache folder.");
    private static final Flag<Boolean> NO_CACHE = Flag.toggle("--no-cache", "Neither read nor keep fronts.");

    /** What every command takes. */
    public static final List<Flag<?>> COMMON = List.of(SEED, THREADS, QUIET);

    /** What every command that finds fronts takes. */
    public static final List<Flag<?>> FRONTS = List.of(EPSILON, MAX_POINTS, MAX_SECONDS, CACHE, NO_CACHE);

    private RunFlags() {}

    public static FrontLimits limits(Call call) {
        FrontLimits usual = FrontLimits.DEFAULT;
        Optional<Double> seconds = call.find(MAX_SECONDS);
        return new FrontLimits(
                call.find(MAX_POINTS).orElse(usual.points()),
                seconds.isPresent() ? Duration.ofNanos((long) (1e9 * seconds.get())) : usual.time(),
                call.find(EPSILON).orElse(usual.epsilon()));
    }

    public static Resources resources(Call call) {
        Resources resources = call.apply(Resources.defaults(), THREADS, Resources::withThreads)
                .withListener(call.messages());
        return call.has(NO_CACHE)
                ? resources
                : resources.withCache(new FolderStore(call.find(CACHE).orElse(usualCache()), call.messages()::note));
    }

    /** Returns some flags followed by some lists of flags. */
    @SafeVarargs
    public static List<Flag<?>> join(List<? extends Flag<?>>... lists) {
        List<Flag<?>> joined = new ArrayList<>();
        for (List<? extends Flag<?>> list : lists) {
            joined.addAll(list);
        }
        return joined;
    }

    private static Path usualCache() {
        String named = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        return (named.isEmpty() ? Path.of(home, ".cache") : Path.of(named)).resolve("foresolve");
    }
}
