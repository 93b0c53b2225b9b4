package org.foresolve.io.file;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.foresolve.support.Fields;
import org.foresolve.support.InputException;
import org.foresolve.support.Store;

/**
 * Keeps results as files in a folder, which it makes for its owner alone when it first needs it. A store may forget, so
 * an entry that cannot be read is absent, and one that cannot be written is reported and skipped.
 */
public final class FolderStore implements Store {
    private static final String SUFFIX = ".part";

    private final Path folder;
    private final Consumer<String> notes;
    private final AtomicBoolean broken = new AtomicBoolean();

    public FolderStore(Path folder, Consumer<String> notes) {
        this.folder = folder;
        this.notes = notes;
    }

    @Override
    public Optional<Fields> get(String key) {
        Path file = folder.resolve(key + SUFFIX);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return Optional.of(Envelope.open(stream));
        } catch (IOException | InputException damaged) {
            return Optional.empty();
        }
    }

    @Override
    public void put(String key, Fields value) {
        if (broken.get()) {
            return;
        }
        try {
            if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            } else {
                Files.createDirectories(folder);
            }
            AtomicFile.write(folder.resolve(key + SUFFIX), stream -> stream.write(Envelope.seal(value)));
        } catch (IOException | UncheckedIOException e) {
            if (!broken.getAndSet(true)) {
                notes.accept(
                        "Nothing can be kept in " + folder + " (" + e.getMessage() + "). The work goes on without it.");
            }
        }
    }

    /** Deletes the store's own files, and the folder if it is then empty. */
    public void clear() {
        File[] own = folder.toFile().listFiles((parent, name) -> name.endsWith(SUFFIX) || name.endsWith(".partial"));
        if (own != null) {
            for (File file : own) {
                file.delete();
            }
            folder.toFile().delete();
        }
    }
}
