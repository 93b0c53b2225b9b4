package org.foresolve.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.foresolve.cli.Main;
import org.foresolve.cli.Shell;
import org.foresolve.cli.Site;
import org.foresolve.cli.Terminal;

/** How a command ended, and what it printed. */
record Outcome(int status, String out, String err) {
    static Outcome onThreads(Object... arguments) {
        return of((terminal, words) -> new Shell(Main.commands(), terminal, Site.LOCAL).run(words), arguments);
    }

    static Outcome onSpark(SparkSession session, Object... arguments) {
        return of((terminal, words) -> Submit.run(() -> session, terminal, words), arguments);
    }

    Outcome done() {
        assertThat(status).as(err).isZero();
        return this;
    }

    /** Returns the JSON that a command printed, without the times. */
    String untimed() {
        return done().out().replaceAll("\"seconds\": ?[-+.\\dE]+", "");
    }

    private static Outcome of(BiFunction<Terminal, String[], Integer> shell, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.concat(Stream.of(arguments), Stream.of("--no-cache"))
                .map(String::valueOf)
                .toArray(String[]::new);
        int status = shell.apply(new Terminal(out, new PrintWriter(err, true), false, false), words);
        return new Outcome(status, out.toString(), err.toString());
    }
}
