package org.foresolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One run of the command in this process. */
record Run(int status, String out, String err) {
    static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.shell(new Terminal(out, new PrintWriter(err), false, false))
                .run(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    /** Returns the output of a run that must succeed. */
    static String output(Object... arguments) {
        Run run = of(arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    /** Returns the message of a run that must be refused as bad input. */
    static String refusal(Object... arguments) {
        Run run = of(arguments);
        assertThat(run.status()).as(run.err()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        return run.err();
    }

    /** Returns every value that a key has in some JSON. */
    static List<Double> numbers(String json, String key) {
        return Pattern.compile("\"" + key + "\":([-+.\\dE]+)")
                .matcher(json)
                .results()
                .map(found -> Double.valueOf(found.group(1)))
                .toList();
    }
}
