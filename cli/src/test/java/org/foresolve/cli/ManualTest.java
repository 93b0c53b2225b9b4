package org.foresolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the README and the docs, each page from top to bottom beside a copy of the examples.
 *
 * <p>A block with a {@code title="FILE"} is written to that file. Commands in {@code sh} blocks are run, and those in
 * {@code console} blocks only parsed. Then the page's {@code java} blocks run, but for those marked {@code compile-only}.
 */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("foresolve.root"));

    /** Pages name files relative to the working folder, which Java cannot change. The build makes it a scratch one. */
    private static final Path HERE = Path.of("").toAbsolutePath();

    static List<Page> pages() throws IOException {
        List<Page> pages = new ArrayList<>();
        for (Path folder : List.of(ROOT, ROOT.resolve("docs"))) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.md")) {
                for (Path file : files) {
                    pages.add(Page.read(file));
                }
            }
        }
        pages.sort(Comparator.comparing(Page::file));
        return pages;
    }

    @BeforeEach
    void startWithOnlyTheExamples() throws IOException {
        assertThat(HERE).as("the working folder, which is emptied").endsWith(Path.of("target", "scratch"));
        try (Stream<Path> old = Files.walk(HERE);
                Stream<Path> examples = Files.walk(ROOT.resolve("examples"))) {
            for (Path file : old.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
            for (Path file : examples.toList()) {
                Files.copy(file, HERE.resolve(ROOT.relativize(file)));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void runs(Page page, @TempDir Path classes) throws Exception {
        for (Page.Block block : page.blocks()) {
            if (block.title().isPresent()) {
                write(block.title().get(), block.text());
            }
            for (List<String> command : block.commands()) {
                if (block.language().equals("sh")) {
                    run(page, command);
                } else {
                    Page.arguments(command).ifPresent(arguments -> parse(page, arguments));
                }
            }
        }
        Snippets.compileAndRun(page, ROOT, classes);
    }

    @Test
    void runsTheExampleService(@TempDir Path classes) throws Exception {
        Snippets.runMain(Path.of("examples/service/src/main/java/example/Service.java"), "example.Service", classes);
    }

    private static void run(Page page, List<String> command) throws IOException {
        String where = page + ": " + String.join(" ", command);
        Optional<String[]> arguments = Page.arguments(command);
        assertThat(arguments)
                .as("%s cannot be run here, so fence it as console", where)
                .isPresent();
        Run run = Run.of((Object[]) arguments.get());
        assertThat(run.status()).as("%s%n%s", where, run.err()).isZero();
        if (command.contains(">")) {
            write(command.get(command.indexOf(">") + 1), run.out());
        }
    }

    private static void parse(Page page, String[] arguments) {
        assertThatCode(() -> Main.shell(Terminal.standard()).describe().parseArgs(arguments))
                .as("%s: %s", page, String.join(" ", arguments))
                .doesNotThrowAnyException();
    }

    private static void write(String name, String text) throws IOException {
        Path file = HERE.resolve(name).normalize();
        assertThat(file).startsWithRaw(HERE);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
