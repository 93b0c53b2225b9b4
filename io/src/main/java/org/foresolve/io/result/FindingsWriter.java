package org.foresolve.io.result;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.foresolve.study.Finding;
import org.foresolve.support.Figures;

/** Writes an experiment's findings: as the paper's tables for people, and one finding to a row for programs. */
public final class FindingsWriter {
    private static final List<String> KEYS =
            List.of("table", "row", "column", "mean", "deviation", "published", "publishedDeviation");

    private FindingsWriter() {}

    public static void write(List<Finding> findings, Format format, Writer out) throws IOException {
        if (format == Format.TABLE) {
            for (Map.Entry<String, List<Finding>> table :
                    grouped(findings, Finding::table).entrySet()) {
                out.write(table.getKey() + "\n");
                writeTable(table.getValue(), Sheet.aligned(out));
                out.write("\n");
            }
            out.write("Mean ± standard deviation over "
                    + Figures.count(findings.get(0).bySeed().length, "seed") + ".\n");
        } else if (format == Format.CSV) {
            Sheet sheet = Sheet.csv(out);
            sheet.add(KEYS);
            for (Finding finding : findings) {
                sheet.add(values(finding));
            }
            sheet.flush();
        } else {
            Json.writeLine(
                    Json.object(
                            "findings",
                            findings.stream().map(FindingsWriter::toJson).toList()),
                    out);
        }
    }

    private static void writeTable(List<Finding> findings, Sheet sheet) throws IOException {
        Set<String> columns = grouped(findings, Finding::column).keySet();
        sheet.add(Stream.concat(Stream.of(""), columns.stream()).toList());
        for (Map.Entry<String, List<Finding>> row :
                grouped(findings, Finding::row).entrySet()) {
            List<Object> ours = new ArrayList<>(List.of(row.getKey()));
            List<Object> published = new ArrayList<>(List.of("  published"));
            for (String column : columns) {
                Optional<Finding> cell = row.getValue().stream()
                        .filter(finding -> finding.column().equals(column))
                        .findAny();
                ours.add(cell.map(found -> Figure.percent(found.mean(), found.deviation()))
                        .orElse(new Figure("")));
                published.add(cell.map(found -> Figure.percent(found.published(), found.publishedDeviation()))
                        .orElse(new Figure("")));
            }
            sheet.add(ours);
            if (!Double.isNaN(row.getValue().get(0).published())) {
                sheet.add(published);
            }
        }
        sheet.flush();
    }

    private static Map<String, List<Finding>> grouped(List<Finding> findings, Function<Finding, String> key) {
        return findings.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    private static List<Object> values(Finding finding) {
        return List.of(
                finding.table(),
                finding.row(),
                finding.column(),
                finding.mean(),
                finding.deviation(),
                finding.published(),
                finding.publishedDeviation());
    }

    private static Map<String, Object> toJson(Finding finding) {
        Map<String, Object> json = Json.object();
        values(finding).forEach(value -> json.put(KEYS.get(json.size()), value));
        json.put("bySeed", Arrays.stream(finding.bySeed()).boxed().toList());
        return json;
    }
}
