package org.foresolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times calls and whole processes, and prints one row of a Markdown table for each. */
final class Bench {
    private static final long WARM_UP_NANOS = 400_000_000;
    private static final long WINDOW_NANOS = 60_000_000;
    private static final int WINDOWS = 5;
    private static final int PROCESS_RUNS = 5;
    private static final double LONG_PROCESS_SECONDS = 3;

    private final Path scratch;
    private final long seed;

    @SuppressWarnings("UnusedVariable") // Written so that the compiler cannot drop the timed call.
    private volatile @Nullable Object sink;

    Bench(Path scratch, long seed) {
        this.scratch = scratch;
        this.seed = seed;
    }

    /** Returns a folder for generated inputs, which is deleted afterwards. */
    Path scratch() {
        return scratch;
    }

    /** Returns the seed for generated inputs. It is new in each run unless {@code -Dseed} is given. */
    long seed() {
        return seed;
    }

    static Path projectRoot() {
        return Path.of(System.getProperty("foresolve.root", "."))
                .toAbsolutePath()
                .normalize();
    }

    /** Returns a file of the public data in {@code ../shared/data}. */
    static Path shared(String name) {
        return projectRoot().resolveSibling("shared").resolve("data").resolve(name);
    }

    /** Returns the command line that runs the launcher with these arguments. */
    static List<String> foresolve(Object... arguments) {
        return Stream.concat(Stream.of(projectRoot().resolve("foresolve")), Stream.of(arguments))
                .map(Object::toString)
                .toList();
    }

    /** Returns the program that {@code -Dpeer.NAME} points to. */
    static Optional<String> peer(String name) {
        return Optional.ofNullable(System.getProperty("peer." + name));
    }

    /** Returns the median seconds per call, once the compiler has had its turn. */
    double warm(Supplier<?> call) {
        secondsPerCall(call, WARM_UP_NANOS);
        double[] windows = new double[WINDOWS];
        Arrays.setAll(windows, window -> secondsPerCall(call, WINDOW_NANOS));
        return median(windows);
    }

    /** Returns the seconds that a single, long call takes. */
    double once(Supplier<?> call) {
        return secondsPerCall(call, 0);
    }

    /** Runs commands in turn, after one warm-up run each, and returns each one's median time and peak memory. */
    List<Usage> processes(List<List<String>> commands) throws IOException, InterruptedException {
        double slowest = 0;
        for (List<String> command : commands) {
            slowest = Math.max(slowest, run(command).seconds());
        }
        int runs = slowest > LONG_PROCESS_SECONDS ? 3 : PROCESS_RUNS;
        double[][] seconds = new double[commands.size()][runs];
        double[] megabytes = new double[commands.size()];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < commands.size(); i++) {
                Usage usage = run(commands.get(i));
                seconds[i][run] = usage.seconds();
                megabytes[i] = Math.max(megabytes[i], usage.megabytes());
            }
        }
        return IntStream.range(0, commands.size())
                .mapToObj(i -> new Usage(median(seconds[i]), megabytes[i]))
                .toList();
    }

    /** Runs a command once under GNU time. Its standard output is left in {@link #lastOutput()}. */
    Usage run(List<String> command) throws IOException, InterruptedException {
        Path memory = scratch.resolve("memory.txt");
        Path errors = scratch.resolve("errors.txt");
        List<String> measured = new ArrayList<>(List.of("time", "-f", "%M", "-o", memory.toString()));
        measured.addAll(command);
        long started = System.nanoTime();
        int status = new ProcessBuilder(measured)
                .redirectOutput(lastOutput().toFile())
                .redirectError(errors.toFile())
                .start()
                .waitFor();
        double seconds = (System.nanoTime() - started) / 1e9;
        if (status != 0) {
            throw new IOException(command + " ended with status " + status + ": " + Files.readString(errors));
        }
        return new Usage(seconds, Double.parseDouble(Files.readString(memory).strip()) / 1024);
    }

    Path lastOutput() {
        return scratch.resolve("output.txt");
    }

    static void printHeader() {
        System.out.println("| Feature | Input | Time | Peak memory | Peer | Peer's time | Speed-up |");
        System.out.println("| --- | --- | --: | --: | --- | --: | --: |");
    }

    void report(String feature, String input, double seconds) {
        report(feature, input, new Usage(seconds, Double.NaN));
    }

    void report(String feature, String input, Usage usage) {
        System.out.println(cells(feature, input, usage) + " | | |");
    }

    void report(String feature, String input, double seconds, String peer, double peerSeconds) {
        report(feature, input, new Usage(seconds, Double.NaN), peer, peerSeconds);
    }

    void report(String feature, String input, Usage usage, String peer, double peerSeconds) {
        System.out.printf(
                Locale.ROOT,
                "%s %s | %s | %.2f× |%n",
                cells(feature, input, usage),
                peer,
                duration(peerSeconds),
                peerSeconds / usage.seconds());
    }

    /** What a job took. Its memory is NaN where the job ran inside this process. */
    record Usage(double seconds, double megabytes) {}

    private double secondsPerCall(Supplier<?> call, long leastNanos) {
        long started = System.nanoTime();
        long calls = 0;
        do {
            sink = call.get();
            calls++;
        } while (System.nanoTime() - started < leastNanos);
        return (System.nanoTime() - started) / 1e9 / calls;
    }

    private static String cells(String feature, String input, Usage usage) {
        String memory = Double.isNaN(usage.megabytes()) ? "" : Math.round(usage.megabytes()) + " MB";
        return "| " + feature + " | " + input + " | " + duration(usage.seconds()) + " | " + memory + " |";
    }

    private static String duration(double seconds) {
        return seconds >= 1
                ? String.format(Locale.ROOT, "%.3g s", seconds)
                : seconds >= 1e-3
                        ? String.format(Locale.ROOT, "%.3g ms", seconds * 1e3)
                        : String.format(Locale.ROOT, "%.3g µs", seconds * 1e6);
    }

    private static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }
}
