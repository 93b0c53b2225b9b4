package org.foresolve.spark;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;
import org.foresolve.io.file.AtomicFile;
import org.foresolve.io.file.ModelFile;
import org.foresolve.io.table.Sources;
import org.foresolve.io.table.Table;
import org.foresolve.io.table.TableFormat;
import org.foresolve.model.Model;
import org.foresolve.support.InputException;

/** Spark's file systems, on the driver and in tasks. Files are named as the user typed them. */
final class Storage implements Serializable {
    private static final long serialVersionUID = 1L;

    private final SerializableConfiguration configuration;

    Storage(SparkSession session) {
        configuration = new SerializableConfiguration(session.sparkContext().hadoopConfiguration());
    }

    /** Returns a file's one full name. */
    Path qualified(String name) {
        return reading(name, (system, path) -> system.makeQualified(path));
    }

    boolean exists(String name) {
        return reading(name, FileSystem::exists);
    }

    boolean isFolder(String name) {
        return exists(name) && reading(name, FileSystem::getFileStatus).isDirectory();
    }

    /** Returns the file itself, or the parts of a folder by name. Those that are folders end in a slash. */
    List<String> parts(String name) {
        return reading(name, (system, path) -> {
            if (!system.getFileStatus(path).isDirectory()) {
                return List.of(name);
            }
            List<String> parts = new ArrayList<>();
            for (FileStatus part : system.listStatus(path)) {
                String own = part.getPath().getName();
                if (!own.startsWith("_") && !own.startsWith(".") && (part.isDirectory() || part.getLen() > 0)) {
                    parts.add((name.endsWith("/") ? name : name + "/") + own + (part.isDirectory() ? "/" : ""));
                }
            }
            Collections.sort(parts);
            return parts;
        });
    }

    /** Opens a CSV file, and unpacks it if its name says that it is packed. */
    Table openCsv(String name, TableFormat format) {
        return reading(name, (system, path) -> {
            CompressionCodec codec = new CompressionCodecFactory(configuration.value()).getCodec(path);
            return Table.read(
                    name, codec == null ? system.open(path) : codec.createInputStream(system.open(path)), format);
        });
    }

    Model loadModel(String name) {
        return reading(name, (system, path) -> {
            try (InputStream stream = system.open(path)) {
                return ModelFile.read(stream);
            } catch (InputException e) {
                throw e.at(name);
            }
        });
    }

    /** Writes a file under another name first, so that no half of it is ever seen. */
    void write(String name, AtomicFile.Content<OutputStream> content) throws IOException {
        Path path = qualified(name);
        Path partial = new Path(path.getParent(), "." + path.getName() + ".partial");
        FileSystem system = systemOf(path);
        try (OutputStream stream = system.create(partial)) {
            content.writeTo(stream);
        }
        system.delete(path, false);
        if (!system.rename(partial, path)) {
            throw new IOException(partial + " could not be renamed to " + name + ".");
        }
    }

    void deleteFolder(String name) throws IOException {
        Path path = qualified(name);
        systemOf(path).delete(path, true);
    }

    private interface Reading<T> {
        T read(FileSystem system, Path path) throws IOException;
    }

    private <T> T reading(String name, Reading<T> reading) {
        try {
            Path path = pathOf(name);
            return reading.read(systemOf(path), path);
        } catch (FileNotFoundException e) {
            throw Sources.unreadable(name, new NoSuchFileException(name));
        } catch (IOException e) {
            throw Sources.unreadable(name, e);
        }
    }

    private static Path pathOf(String name) {
        try {
            return new Path(name);
        } catch (IllegalArgumentException e) {
            throw new InputException("'" + name + "' is not a path that Spark takes (" + e.getMessage() + ").", e);
        }
    }

    /** Local files go without Hadoop's checksum files, which turn stale when another program writes the file. */
    private FileSystem systemOf(Path path) throws IOException {
        FileSystem system = path.getFileSystem(configuration.value());
        return system instanceof LocalFileSystem local ? local.getRaw() : system;
    }
}
