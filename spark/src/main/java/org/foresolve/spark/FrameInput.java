package org.foresolve.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.io.IOException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.SparkThrowable;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.foresolve.io.table.Line;
import org.foresolve.io.table.Sources;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a DataFrame. Messages count the column names as line 1.
 *
 * @param label what messages call it
 * @param columns its own columns
 * @param lines its rows, for tasks
 * @param linesInOrder what fetches its rows to the driver, a partition at a time
 */
record FrameInput(
        String label, StructType columns, Supplier<JavaRDD<Line>> lines, Supplier<Iterator<Line>> linesInOrder)
        implements Input {
    private static final String FRAME = "The DataFrame";
    private static final int FIRST_LINE = 2;

    /** Takes rows in the order of their partitions, and times in the session's zone. */
    static FrameInput of(Dataset<Row> frame) {
        int width = frame.columns().length;
        ZoneId zone = ZoneId.of(frame.sparkSession().conf().get("spark.sql.session.timeZone"), ZoneId.SHORT_IDS);
        return new FrameInput(
                FRAME,
                frame.schema(),
                () -> frame.toJavaRDD()
                        .zipWithIndex()
                        .map(row -> new Line(FRAME, FIRST_LINE + row._2(), cells(row._1(), width, zone))),
                () -> {
                    AtomicLong line = new AtomicLong(FIRST_LINE);
                    return map(
                            frame.toLocalIterator(),
                            row -> new Line(FRAME, line.getAndIncrement(), cells(row, width, zone)));
                });
    }

    /** Takes rows in the order of their files, in whichever order Spark reads those, and times in UTC. */
    static FrameInput ofParquet(SparkSession session, String name, boolean isOneFile) {
        Dataset<Row> frame = readParquet(session, name);
        int width = frame.columns().length;
        Column metadata = frame.metadataColumn("_metadata");
        Column file = (isOneFile ? lit(name) : metadata.getField("file_path")).as("foresolve_file");
        Dataset<Row> placed =
                frame.select(col("*"), file, metadata.getField("row_index").as("foresolve_row"));
        return new FrameInput(
                name,
                frame.schema(),
                () -> placed.toJavaRDD().map(row -> placedLine(row, width)),
                () -> map(
                        placed.orderBy("foresolve_file", "foresolve_row").toLocalIterator(),
                        row -> placedLine(row, width)));
    }

    @Override
    public Line header() {
        return new Line(label, 1, List.of(columns.fieldNames()));
    }

    @Override
    public Table open() {
        for (StructField column : columns.fields()) {
            if (!(column.dataType() instanceof AtomicType) && !column.dataType().equals(DataTypes.NullType)) {
                throw Sources.nested(column.name()).at(label);
            }
        }
        return table(header(), linesInOrder.get());
    }

    @Override
    public JavaRDD<Table> parts() {
        String own = label;
        List<String> names = List.of(columns.fieldNames());
        return lines.get()
                .mapPartitions(
                        rows -> List.of(table(new Line(own, 1, names), rows)).iterator());
    }

    private static Table table(Line header, Iterator<Line> rows) {
        Iterator<Line> first = List.of(header).iterator();
        return Table.of(
                header.file(),
                TableFormat.DEFAULT,
                () -> first.hasNext() ? first.next() : rows.hasNext() ? rows.next() : null);
    }

    private static Dataset<Row> readParquet(SparkSession session, String name) {
        try {
            return session.read().parquet(name);
        } catch (Exception e) { // Spark throws checked exceptions without declaring them.
            if (e instanceof SparkThrowable) {
                throw Sources.unreadable(name, new IOException(e.getMessage(), e));
            }
            throw e;
        }
    }

    private static Line placedLine(Row row, int width) {
        return new Line(row.getString(width), FIRST_LINE + row.getLong(width + 1), cells(row, width, ZoneOffset.UTC));
    }

    private static List<@Nullable Object> cells(Row row, int width, ZoneId zone) {
        List<@Nullable Object> cells = new ArrayList<>(width);
        for (int column = 0; column < width; column++) {
            Object value = row.get(column) instanceof Timestamp stamp ? stamp.toInstant() : row.get(column);
            cells.add(
                    value instanceof Instant time
                            ? LocalDateTime.ofInstant(time, zone)
                            : value instanceof byte[] text ? new String(text, UTF_8) : value);
        }
        return cells;
    }

    private static Iterator<Line> map(Iterator<Row> rows, Function<Row, Line> toLine) {
        return Tasks.until(() -> rows.hasNext() ? toLine.apply(rows.next()) : null);
    }
}
