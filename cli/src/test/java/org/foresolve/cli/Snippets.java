package org.foresolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A page's Java blocks as the body of one method, with the imports that a reader's editor would add. */
final class Snippets {
    private static final List<String> JDK_PACKAGES =
            List.of("java.util", "java.util.concurrent", "java.util.function", "java.nio.file", "java.time");

    private Snippets() {}

    static void compileAndRun(Page page, Path root, Path folder) throws Exception {
        StringBuilder imports = new StringBuilder();
        StringBuilder body = new StringBuilder();
        for (Page.Block block : page.in("java")) {
            if (!block.text().contains("import org.apache.spark")) {
                boolean skipped = block.marks().contains("compile-only");
                body.append(skipped ? "if (false) {\n" : "");
                block.text()
                        .lines()
                        .forEach(line -> (line.startsWith("import ") ? imports : body)
                                .append(line)
                                .append('\n'));
                body.append(skipped ? "}\n" : "");
            }
        }
        if (!body.isEmpty()) {
            for (String name : packages(root)) {
                imports.append("import ").append(name).append(".*;\n");
            }
            String source =
                    imports + "public class Snippet { public static void main(String[] args) throws Exception {\n"
                            + body + "}}";
            runMain(Files.writeString(folder.resolve("Snippet.java"), source), "Snippet", folder);
        }
    }

    static void runMain(Path source, String className, Path folder) throws Exception {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-d",
                        folder.toString(),
                        source.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Snippets.class.getClassLoader())) {
            loader.loadClass(className).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        }
    }

    private static Set<String> packages(Path root) throws IOException {
        Set<String> packages = new TreeSet<>(JDK_PACKAGES);
        for (String module : List.of("core", "io", "milp")) {
            Path sources = root.resolve(module).resolve("src/main/java");
            try (Stream<Path> files = Files.walk(sources)) {
                files.filter(Files::isRegularFile)
                        .map(file ->
                                sources.relativize(file.getParent()).toString().replace(File.separatorChar, '.'))
                        .filter(name -> !name.contains(".internal"))
                        .forEach(packages::add);
            }
        }
        return packages;
    }
}
