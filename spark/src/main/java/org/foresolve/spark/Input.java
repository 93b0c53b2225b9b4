package org.foresolve.spark;

import java.util.List;
import java.util.Locale;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;
import org.foresolve.io.table.Line;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.support.InputException;

/** A table that can be read whole on the driver, or in parts by tasks. */
interface Input {
    /** Returns a CSV or Parquet file, or a folder of them. */
    static Input named(SparkSession session, String name, TableFormat format) {
        Storage storage = new Storage(session);
        List<String> parts = storage.parts(name);
        if (parts.isEmpty()) {
            throw new InputException(
                    name + ": The folder holds no table. Name a CSV or Parquet file, or a folder of them.");
        }
        return isParquet(name) || isParquet(parts.get(0)) || parts.get(0).endsWith("/")
                ? FrameInput.ofParquet(session, name, parts.equals(List.of(name)))
                : new CsvInput(session, name, parts, format);
    }

    static boolean isParquet(String name) {
        return name.toLowerCase(Locale.ROOT).matches(".*\\.(parquet|pq)/?");
    }

    /** Returns what messages call it. */
    String label();

    /** Returns its header alone. */
    Line header();

    /** Opens all of it on the driver. */
    Table open();

    /** Returns its parts, each opened by the task that reads it. */
    JavaRDD<Table> parts();
}
