package org.foresolve.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Public data sets and published answers, which lie in {@code ../shared/data} and are not ours to ship. */
public final class SharedData {
    private SharedData() {}

    /** Returns the root of the checkout. */
    public static Path projectRoot() {
        return Path.of(System.getProperty("foresolve.root", ".."))
                .toAbsolutePath()
                .normalize();
    }

    /** Returns a file of the collection, or skips the calling test where the whole collection is absent. */
    public static Path file(String name) {
        Path shared = projectRoot().resolveSibling("shared");
        assumeTrue(Files.isDirectory(shared), () -> "Skipped: there is no reference data at " + shared);
        return shared.resolve("data").resolve(name);
    }

    /** Returns the rows of one of the collection's CSV files, none of which quotes a field, by column name. */
    public static List<Map<String, String>> rows(String name) {
        return rows(file(name));
    }

    public static List<Map<String, String>> rows(Path file) {
        List<String> lines;
        try {
            lines = Files.readAllLines(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String[] header = lines.get(0).split(",", -1);
        List<Map<String, String>> rows = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split(",", header.length);
            Map<String, String> row = new LinkedHashMap<>();
            for (int column = 0; column < header.length; column++) {
                row.put(header[column], cells[column]);
            }
            rows.add(row);
        }
        return rows;
    }
}
