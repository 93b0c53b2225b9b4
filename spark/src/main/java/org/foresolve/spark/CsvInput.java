package org.foresolve.spark;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.TaskCompletionListener;
import org.foresolve.io.table.Line;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.support.FieldsCodec;
import org.jspecify.annotations.Nullable;

/**
 * CSV files with the same columns. Each is read from its start by the command line's own reader, as Spark's knows neither
 * a row's line nor a file's separator and decimal mark.
 */
record CsvInput(SparkSession session, String label, List<String> files, TableFormat format) implements Input {
    @Override
    public Line header() {
        try (Table first = new Storage(session).openCsv(files.get(0), format)) {
            return new Line(first.file(), first.line(), first.columns());
        }
    }

    @Override
    public Table open() {
        return files.size() == 1
                ? new Storage(session).openCsv(files.get(0), format)
                : Table.of(label, format, new Joined());
    }

    @Override
    public JavaRDD<Table> parts() {
        Storage storage = new Storage(session);
        byte[] stored = FieldsCodec.encode(format.toFields());
        return JavaSparkContext.fromSparkContext(session.sparkContext())
                .parallelize(files, files.size())
                .map(file -> {
                    Table table = storage.openCsv(file, TableFormat.from(Tasks.decode(stored)));
                    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> table.close());
                    return table;
                });
    }

    /** Returns where a part has each column of the first one. */
    static int[] columnsOf(Table part, List<?> header) {
        return header.stream()
                .mapToInt(name -> name.equals("") ? Table.ABSENT : part.column(name.toString()))
                .toArray();
    }

    /** The header, and then the rows of file after file. Only one file's rows are held, and none stays open. */
    private final class Joined implements Supplier<@Nullable Line> {
        private final Line header = header();
        private final Iterator<String> unread = files.iterator();
        private final Queue<Line> lines = new ArrayDeque<>(List.of(header));

        @Override
        public @Nullable Line get() {
            while (lines.isEmpty() && unread.hasNext()) {
                try (Table part = new Storage(session).openCsv(unread.next(), format)) {
                    int[] columns = columnsOf(part, header.cells());
                    while (part.next()) {
                        List<String> cells = Arrays.stream(columns)
                                .mapToObj(column -> column == Table.ABSENT ? "" : part.text(column))
                                .toList();
                        lines.add(new Line(part.file(), part.line(), cells));
                    }
                }
            }
            return lines.poll();
        }
    }
}
