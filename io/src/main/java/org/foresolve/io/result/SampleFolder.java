package org.foresolve.io.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.foresolve.data.Dataset;
import org.foresolve.data.Instance;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.io.file.AtomicFile;
import org.foresolve.study.Sample;
import org.foresolve.support.InputException;
import org.foresolve.task.Objective;

/** Writes a synthetic study as the files that a user would have. */
public final class SampleFolder {

    private final Dataset data;
    private final List<String> keyColumns;

    private SampleFolder(Dataset data, List<String> keyColumns) {
        this.data = data;
        this.keyColumns = keyColumns;
    }

    /**
     * Writes {@code problem.yaml} and its tables, {@code history.csv}, and the last instances as {@code new.csv}
     * without their outcomes and as {@code later.csv} with them.
     *
     * @param replacing whether files that exist may be replaced by different ones
     */
    public static void write(Sample sample, int newInstances, Path folder, boolean replacing) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder + " is a file. Name a folder to write into.");
        }
        Dataset data = sample.data();
        SampleFolder tables = new SampleFolder(data, sample.keyColumns());
        int boundary = data.size() - newInstances;
        Map<String, String> files = new TreeMap<>(sample.tables());
        files.put("problem.yaml", sample.problemFile());
        files.put("history.csv", tables.table(0, boundary, true));
        files.put("new.csv", tables.table(boundary, data.size(), false));
        files.put("later.csv", tables.table(boundary, data.size(), true));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            if (!replacing
                    && Files.exists(path)
                    && !Arrays.equals(Files.readAllBytes(path), file.getValue().getBytes(UTF_8))) {
                throw new InputException(path + " exists and would be lost. Name another folder, or add --force.");
            }
        }
        Files.createDirectories(folder);
        files.forEach((name, text) -> AtomicFile.writeText(folder.resolve(name), out -> out.write(text)));
    }

    private String table(int from, int to, boolean labelled) throws IOException {
        Schema schema = data.schema();
        List<String> variables = schema.task().problem().variables();
        List<Objective> objectives = labelled ? schema.task().objectives() : List.of();
        boolean wide = schema.layout() == Layout.WIDE;
        List<String> header = new ArrayList<>(keyColumns);
        schema.features().forEach(feature -> header.add(feature.name()));
        for (Objective objective : objectives) {
            header.addAll(
                    wide
                            ? variables.stream()
                                    .map(name -> objective.name() + "[" + name + "]")
                                    .toList()
                            : List.of(objective.name()));
        }
        StringWriter text = new StringWriter();
        Sheet sheet = Sheet.csv(text);
        sheet.add(header);
        for (Instance instance : data.instances().subList(from, to)) {
            for (int row = 0; row < schema.rows(); row++) {
                List<Object> cells = new ArrayList<>(
                        List.of(instance.name(), variables.get(row)).subList(0, keyColumns.size()));
                int features = schema.features().size();
                Arrays.stream(instance.numbers(), row * features, (row + 1) * features)
                        .forEach(cells::add);
                for (int k = 0; k < objectives.size(); k++) {
                    Arrays.stream(instance.costs()[k], wide ? 0 : row, wide ? variables.size() : row + 1)
                            .map(objectives.get(k)::orient)
                            .forEach(cells::add);
                }
                sheet.add(cells);
            }
        }
        sheet.flush();
        return text.toString();
    }
}
