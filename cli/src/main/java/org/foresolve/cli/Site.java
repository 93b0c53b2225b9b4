package org.foresolve.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.solve.Cluster;
import org.jspecify.annotations.Nullable;

/** Where a command's tables and results lie, and where its heavy work runs. Files are named as the user typed them. */
public interface Site {
    /** This machine's files and threads. */
    Site LOCAL = new Site() {};

    default Table open(String name, TableFormat format) {
        return Table.open(Path.of(name), format);
    }

    /** Returns the file on this machine to which an output is written. */
    default Path stage(String output) {
        return Path.of(output);
    }

    /** Moves what was written to where it belongs. */
    default void publish() throws IOException {}

    /** Returns what gives the command this much memory. */
    default String memoryOption(long megabytes) {
        return "FORESOLVE_JAVA_OPTIONS=-Xmx" + megabytes + "m";
    }

    default @Nullable Cluster cluster() {
        return null;
    }
}
