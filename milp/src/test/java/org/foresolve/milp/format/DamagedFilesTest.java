package org.foresolve.milp.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.foresolve.support.InputException;
import org.foresolve.testkit.Mutations;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever happens to a file, the outcome is a result or a message that names it. */
class DamagedFilesTest {
    private static final int ROUNDS = 1500;
    private static final long MOST_BYTES = 8 << 20;

    @TempDir
    Path folder;

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("model.lp", ModelFilesTest.LP),
                Arguments.of("model.mps", ModelFilesTest.MPS),
                Arguments.of("places.tsp", TsplibTest.PLACES),
                Arguments.of("matrix.tsp", TsplibTest.MATRIX));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void everyOutcomeIsAResultOrAClearError(String name, String text) throws IOException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Mutations mutations = new Mutations(name.hashCode());
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Path file = Files.write(folder.resolve(name), mutations.of(text));
            long allocated = threads.getCurrentThreadAllocatedBytes();
            try {
                assertThat(Arrays.stream(numbers(file)).allMatch(Double::isFinite))
                        .isTrue();
            } catch (InputException e) {
                assertThat(e.getMessage()).startsWith(file.toString()).endsWith(".");
                refused++;
            }
            assertThat(threads.getCurrentThreadAllocatedBytes() - allocated).isLessThan(MOST_BYTES);
        }
        assertThat(refused).isStrictlyBetween(0, ROUNDS);
    }

    private static double[] numbers(Path file) {
        return file.toString().endsWith(".tsp")
                ? Tsplib.read(file).distances()
                : Arrays.stream(ModelFiles.read(file).costs())
                        .flatMapToDouble(Arrays::stream)
                        .toArray();
    }
}
