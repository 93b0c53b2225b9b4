package org.foresolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;

/**
 * Where a command writes.
 *
 * @param out for results
 * @param err for progress and messages
 * @param showsResults whether a person reads the results
 * @param showsProgress whether a person reads the messages
 */
public record Terminal(Writer out, PrintWriter err, boolean showsResults, boolean showsProgress) {
    /** Returns the process's own streams. The launcher says which are terminals, as Java 17 cannot tell them apart. */
    @SuppressWarnings("SystemConsoleNull") // The Windows launcher picks the console that is null when redirected.
    public static Terminal standard() {
        // Unlike System.out, this reports a failure to write.
        Writer out =
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), 1 << 16);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        String terminals = System.getProperty("foresolve.terminals", "");
        if (terminals.equals("console")) {
            terminals = System.console() == null ? "" : "1";
        }
        return new Terminal(out, err, terminals.contains("1"), terminals.contains("2"));
    }
}
