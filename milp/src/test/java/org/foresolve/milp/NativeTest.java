package org.foresolve.milp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.foresolve.milp.model.LinearModel;
import org.foresolve.milp.model.Sum;
import org.foresolve.milp.model.Variable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Watches the native solvers from outside their process. */
@EnabledOnOs(OS.LINUX)
class NativeTest {
    private static final int SOLVES = 400;
    // A solver that is never freed holds far more than this.
    private static final int MOST_KILOBYTES_PER_SOLVE = 8;

    @Test
    void solversLoadLatePrintNothingAndKeepNoMemory() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xms32m",
                        "-Xmx32m",
                        "-XX:+AlwaysPreTouch",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        NativeTest.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    public static void main(String[] arguments) throws IOException {
        List<Milp> problems = IntStream.rangeClosed(0, 2)
                .mapToObj(integers -> Milp.of(LinearModel.builder()
                        .add(new Variable("x", 0, 1, integers > 0))
                        .add(new Variable("y", 0, 1, integers > 1))
                        .atMost("one", Sum.of("x", "y"), 1)
                        .build()))
                .toList();
        assertThat(Files.readString(Path.of("/proc/self/maps"))).doesNotContain("libortools");
        solve(problems, SOLVES / 10);
        long before = residentKilobytes();
        solve(problems, SOLVES);
        assertThat(Files.readString(Path.of("/proc/self/maps"))).contains("libortools");
        assertThat(residentKilobytes() - before).isLessThan(SOLVES * MOST_KILOBYTES_PER_SOLVE);
    }

    private static void solve(List<Milp> problems, int times) {
        for (int time = 0; time < times; time++) {
            problems.forEach(
                    problem -> assertThat(Fixtures.solve(problem, -3, -2)).containsExactly(1, 0));
        }
    }

    private static long residentKilobytes() throws IOException {
        return Long.parseLong(
                Files.readString(Path.of("/proc/self/status")).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
    }
}
