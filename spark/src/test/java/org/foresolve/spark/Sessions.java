package org.foresolve.spark;

import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** Spark sessions that listen on this machine alone. */
final class Sessions {
    private Sessions() {}

    static SparkSession.Builder builder(String master, Path scratch) {
        return SparkSession.builder()
                .master(master)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.local.dir", scratch.resolve("blocks").toString())
                .config("spark.sql.warehouse.dir", scratch.resolve("warehouse").toString())
                .config("spark.sql.shuffle.partitions", 2)
                .config("spark.network.timeout", "600s");
    }
}
