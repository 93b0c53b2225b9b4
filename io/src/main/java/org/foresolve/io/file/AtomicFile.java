package org.foresolve.io.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.concurrent.ThreadLocalRandom;
import org.foresolve.support.InputException;

/** Writes a file whole or not at all: whatever was there stays until the new content is safely on disk. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes a file's content. */
    @FunctionalInterface
    public interface Content<T> {
        void writeTo(T sink) throws IOException;
    }

    /** Refuses, before any work is done, a place that cannot be written or that is one of the inputs. */
    public static void check(Path file, Collection<Path> inputs) {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null) {
            throw new InputException(file + " is a folder. Name a file to write.");
        }
        if (!Files.isDirectory(folder)) {
            throw new InputException("Cannot write " + file + ", as the folder " + folder + " does not exist.");
        }
        try {
            for (Path input : inputs) {
                if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                    throw new InputException(
                            "Writing " + file + " would destroy the input " + input + ". Name another file.");
                }
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    public static void writeText(Path file, Content<Writer> content) {
        write(file, stream -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
            content.writeTo(writer);
            writer.flush();
        });
    }

    public static void write(Path file, Content<OutputStream> content) {
        try {
            if (!Files.exists(file)) {
                replace(file, content);
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A device or a pipe has no old content to keep, and must not be replaced by a file.
                try (OutputStream stream = Files.newOutputStream(file)) {
                    content.writeTo(stream);
                }
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    private static void replace(Path file, Content<OutputStream> content) throws IOException {
        Path partial = file.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".partial");
        partial.toFile().deleteOnExit();
        try {
            try (FileChannel channel =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(file)
                        && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(file));
                }
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(false);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static UncheckedIOException failure(Path file, IOException cause) {
        String reason = cause instanceof AccessDeniedException
                ? "permission denied"
                : cause instanceof FileSystemException denied && denied.getReason() != null
                        ? denied.getReason()
                        : cause.getMessage();
        return new UncheckedIOException("Cannot write " + file + ": " + reason + ".", cause);
    }
}
