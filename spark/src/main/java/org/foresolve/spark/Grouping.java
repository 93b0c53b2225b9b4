package org.foresolve.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.apache.spark.api.java.JavaRDD;
import org.foresolve.data.Feature;
import org.foresolve.data.Layout;
import org.foresolve.data.Schema;
import org.foresolve.io.history.Keys;
import org.foresolve.io.table.Line;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.support.Fields;
import org.foresolve.support.FieldsCodec;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Brings the rows of each instance together, wherever in a table they stand, each with its own file and line. */
final class Grouping implements Serializable {
    private static final long serialVersionUID = 1L;

    /** Cells are shipped with a decimal point, whatever their file used. */
    private static final TableFormat SHIPPED = new TableFormat(UTF_8, '.', "");

    private final String label;
    private final String headerFile;
    private final long headerLine;
    private final List<String> names;
    private final String instanceColumn;
    private final boolean numbered;
    private final Set<String> numeric = new HashSet<>();

    Grouping(Schema schema, Input input) {
        Line header = input.header();
        Keys keys = Keys.of(schema);
        label = input.label();
        headerFile = header.file();
        headerLine = header.number();
        names = header.cells().stream().map(String::valueOf).toList();
        instanceColumn = keys.instance();
        numbered = instanceColumn.isEmpty() && schema.layout() == Layout.WIDE;
        numeric.addAll(keys.parameters().values());
        schema.features().stream()
                .filter(feature -> feature.kind() == Feature.Kind.NUMBER)
                .forEach(feature -> numeric.add(feature.name()));
    }

    String label() {
        return label;
    }

    /** Returns whether instances are named by their row's number in the whole table. */
    boolean isNumbered() {
        return numbered;
    }

    /** Returns one group of rows for each instance, in order of first appearance. */
    JavaRDD<byte[]> groups(JavaRDD<Table> parts, int partitions) {
        return parts.flatMapToPair(part -> Tasks.until(new Runs(part)))
                .groupByKey(partitions)
                .mapToPair(instance -> join(instance._2()))
                .sortByKey(true, partitions)
                .values();
    }

    /** Returns some groups as one table. */
    Table table(List<byte[]> groups) {
        Queue<Line> lines = new ArrayDeque<>(List.of(new Line(headerFile, headerLine, names)));
        for (byte[] group : groups) {
            for (Fields run : Tasks.decode(group).each("runs", run -> run)) {
                List<String> cells = run.texts("cells");
                int at = 0;
                for (double line : run.doubles("lines")) {
                    lines.add(new Line(run.text("file"), (long) line, cells.subList(at, at + names.size())));
                    at += names.size();
                }
            }
        }
        return Table.of(label, SHIPPED, lines::poll);
    }

    private static Tuple2<String, byte[]> join(Iterable<byte[]> encoded) {
        List<Fields> runs = new ArrayList<>();
        encoded.forEach(run -> runs.add(Tasks.decode(run)));
        runs.sort(Comparator.comparing(run -> run.text("place")));
        return new Tuple2<>(
                runs.get(0).text("place"), FieldsCodec.encode(new Fields().putEach("runs", runs, run -> run)));
    }

    /** Packs consecutive rows of an instance as one, since a shuffle costs by the record. */
    private final class Runs implements Supplier<@Nullable Tuple2<String, byte[]>> {
        private final Table part;
        private final int[] columns;
        private final int instance;
        private final BitSet numbers = new BitSet();
        private boolean hasRow;

        Runs(Table part) {
            this.part = part;
            columns = CsvInput.columnsOf(part, names);
            instance = instanceColumn.isEmpty() ? Table.ABSENT : part.column(instanceColumn);
            numeric.stream()
                    .mapToInt(part::find)
                    .filter(column -> column != Table.ABSENT)
                    .forEach(numbers::set);
            hasRow = part.next();
        }

        @Override
        public @Nullable Tuple2<String, byte[]> get() {
            if (!hasRow) {
                return null;
            }
            String file = part.file();
            String place = file + '\0' + HexFormat.of().toHexDigits(part.line());
            String key = numbered ? place : name();
            DoubleStream.Builder lines = DoubleStream.builder();
            List<String> cells = new ArrayList<>();
            long line;
            do {
                line = part.line();
                lines.add((double) line);
                for (int column : columns) {
                    cells.add(column == Table.ABSENT ? "" : cell(column));
                }
                hasRow = part.next();
            } while (hasRow && !numbered && part.line() > line && part.file().equals(file) && name().equals(key));
            Fields run = new Fields()
                    .put("place", place)
                    .put("file", file)
                    .put("lines", lines.build().toArray());
            return new Tuple2<>(key, FieldsCodec.encode(run.put("cells", cells)));
        }

        private String name() {
            return instance == Table.ABSENT ? "" : part.name(instance);
        }

        /** Only here is it known which decimal mark a column has, so a number that breaks with it is refused here. */
        private String cell(int column) {
            String text = part.text(column);
            return numbers.get(column) && Table.isNumber(text) && Double.isFinite(part.numberOrNaN(column))
                    ? part.plainText(column)
                    : text;
        }
    }
}
