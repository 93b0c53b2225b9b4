package org.foresolve.spark;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;
import org.foresolve.cli.Command;
import org.foresolve.cli.Main;
import org.foresolve.cli.Shell;
import org.foresolve.cli.Terminal;
import org.foresolve.support.Lazy;

/** What {@code spark-submit} runs: {@code train}, {@code compare} and {@code decide}, with the command line's options. */
public final class Submit {
    private Submit() {}

    public static void main(String[] arguments) {
        int status = run(new Lazy<>(Submit::start), Terminal.standard(), arguments);
        SparkSession.getDefaultSession().foreach(session -> {
            session.sparkContext().stop(status);
            return status;
        });
        // YARN takes any exit for a failure.
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Results are used as they arrive, so Spark's limit on their total says nothing about the driver's memory. */
    private static SparkSession start() {
        return SparkSession.builder()
                .config(new SparkConf().setIfMissing("spark.driver.maxResultSize", "0"))
                .getOrCreate();
    }

    static int run(Supplier<SparkSession> session, Terminal terminal, String... arguments) {
        SparkSite site = new SparkSite(session);
        Map<String, Supplier<Command>> commands = Main.commands();
        commands.keySet().retainAll(List.of("train", "compare"));
        commands.put("decide", () -> new SparkDecideCommand(site));
        return new Shell(commands, terminal, site).run(arguments);
    }
}
