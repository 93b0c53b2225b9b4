package org.foresolve.spark;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;
import org.foresolve.cli.Site;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.solve.Cluster;
import org.foresolve.support.InputException;

/** Spark's file systems and executors, as the commands see them. Spark starts when they first need it. */
final class SparkSite implements Site {
    private final Supplier<SparkSession> session;
    private final Map<URI, String> outputs = new HashMap<>();
    private final Map<String, Path> staged = new HashMap<>();

    SparkSite(Supplier<SparkSession> session) {
        this.session = session;
    }

    SparkSession session() {
        return session.get();
    }

    Storage storage() {
        return new Storage(session());
    }

    @Override
    public Table open(String name, TableFormat format) {
        boolean plain =
                name.equals("-") || (isLocal(name) && !Files.isDirectory(local(name)) && !Input.isParquet(name));
        return plain
                ? LOCAL.open(local(unwritten(name)).toString(), format)
                : input(name, format).open();
    }

    Input input(String name, TableFormat format) {
        return Input.named(session(), unwritten(name), format);
    }

    /** Returns the name of an input, unless it is also an output. */
    String unwritten(String name) {
        String output = outputs.get(storage().qualified(name).toUri());
        if (output != null) {
            throw new InputException("Writing " + output + " would destroy the input " + name + ". Name another file.");
        }
        return name;
    }

    /** An output for elsewhere waits in the working folder, under a name by which a resumed run finds its checkpoints. */
    @Override
    public Path stage(String output) {
        URI full = storage().qualified(output).toUri();
        outputs.put(full, output);
        if (!isLocal(output) && storage().isFolder(output)) {
            throw new InputException(output + " is a folder. Name a file to write.");
        }
        return isLocal(output)
                ? local(output)
                : staged.computeIfAbsent(
                        output, unseen -> Path.of(".foresolve-" + Integer.toHexString(full.hashCode())));
    }

    @Override
    public void publish() throws IOException {
        for (Map.Entry<String, Path> output : staged.entrySet()) {
            if (Files.exists(output.getValue())) {
                try (InputStream content = Files.newInputStream(output.getValue())) {
                    storage().write(output.getKey(), content::transferTo);
                }
                Files.delete(output.getValue());
            }
        }
    }

    @Override
    public Cluster cluster() {
        return new SparkCluster(session());
    }

    @Override
    public String memoryOption(long megabytes) {
        return "--driver-memory " + megabytes + "m";
    }

    private boolean isLocal(String name) {
        return "file".equals(storage().qualified(name).toUri().getScheme());
    }

    private Path local(String name) {
        return Path.of(
                name.startsWith("file:") ? storage().qualified(name).toUri().getPath() : name);
    }
}
